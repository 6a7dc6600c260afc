#pragma once

#include "core/llm/localengine.h"

#include <QTemporaryDir>

namespace sw {

/// A private Ollama, separate from any that the user runs. Ollama has no authentication, so it runs
/// in a network namespace, reachable only through a KeyedRelay. Linux only.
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
