#pragma once

#include "core/llm/localengine.h"

namespace sw {

/// llama.cpp's server, which checks the key itself.
class LlamaEngine final : public LocalEngine
{
public:
    LlamaEngine(QString program, QString modelFile, LocalPurpose purpose);

    QString name() const override { return "llama-server"; }
    Result<Endpoint> start(QProcess &process, const QString &key) override;
    HttpRequest readinessRequest(const Endpoint &endpoint) const override;
    void learn(const QByteArray &reply, Endpoint &endpoint) const override;

private:
    const QString m_program;
    const QString m_modelFile;
    const LocalPurpose m_purpose;
};

} // namespace sw
