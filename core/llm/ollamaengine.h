#pragma once

#include "core/llm/localengine.h"

#include <QTemporaryDir>

namespace sw {

/// An Ollama of our own, apart from any that the user runs. Ollama takes no key, so it runs in a
/// network namespace, and the only way in is through a KeyedRelay. Linux only.
class OllamaEngine final : public LocalEngine
{
public:
    OllamaEngine(QString program, QString modelFile);

    QString name() const override { return "Ollama"; }
    Result<Endpoint> start(QProcess &process, const QString &key) override;
    HttpRequest readinessRequest(const Endpoint &endpoint) const override;

private:
    const QString m_program;
    const QString m_modelFile;
    QTemporaryDir m_home;
};

} // namespace sw
