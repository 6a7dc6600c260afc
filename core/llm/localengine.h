#pragma once

#include "core/llm/endpoint.h"

#include <QProcess>

namespace sw {

enum class LocalPurpose { Chat, Embeddings };

/// A program that can serve a GGUF file on loopback, to those who have a key.
class LocalEngine
{
public:
    virtual ~LocalEngine() = default;

    virtual QString name() const = 0;

    /// Starts `process`, whose environment is set, and returns where it will answer.
    virtual Result<Endpoint> start(QProcess &process, const QString &key) = 0;

    /// Succeeds once the model is loaded. Until the server listens it gets no status, or 503.
    virtual HttpRequest readinessRequest(const Endpoint &endpoint) const = 0;

    /// Takes what the reply to that request says of the model.
    virtual void learn(const QByteArray & /*reply*/, Endpoint & /*endpoint*/) const {}
};

/// The programs that were found. An empty path stands for one that was not.
struct LocalPrograms
{
    QString llamaServer;
    bool isLlamaServerChosen = false; ///< By the user, so it comes first whatever its speed.
    QString ollama;

    /// Beside this program or else on the PATH, unless `chosenLlamaServer` is a program.
    static LocalPrograms find(const QString &chosenLlamaServer);

    bool isEmpty() const { return llamaServer.isEmpty() && ollama.isEmpty(); }

    /// In the order in which to try them.
    std::vector<std::unique_ptr<LocalEngine>> enginesFor(const QString &modelFile,
                                                         LocalPurpose purpose) const;
};

/// Beside this program, or else on the PATH; empty if there is none.
QString findProgram(const QString &name);

} // namespace sw
