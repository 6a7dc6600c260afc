#pragma once

#include "core/llm/endpoint.h"

#include <QProcess>

namespace sw {

enum class LocalPurpose { Chat, Embeddings };

/// A program that can serve a GGUF file on loopback, protected by a key.
class LocalEngine
{
public:
    virtual ~LocalEngine() = default;

    virtual QString name() const = 0;

    /// Starts `process`, whose environment is already set, and returns the endpoint that it will
    /// serve.
    virtual Result<Endpoint> start(QProcess &process, const QString &key) = 0;

    /// A request that succeeds once the model is loaded. Until then it gets no status, or 503.
    virtual HttpRequest readinessRequest(const Endpoint &endpoint) const = 0;

    /// Updates the endpoint with what the readiness reply says about the model.
    virtual void learn(const QByteArray & /*reply*/, Endpoint & /*endpoint*/) const {}
};

/// The server programs on this computer. A path is empty if its program was not found.
struct LocalPrograms
{
    QString llamaServer;
    bool isLlamaServerChosen = false; ///< The user chose it, so it is tried first even if slow.
    QString ollama;

    /// Looks beside this program, then on the PATH. `chosenLlamaServer` wins if it is executable.
    static LocalPrograms find(const QString &chosenLlamaServer);

    bool isEmpty() const { return llamaServer.isEmpty() && ollama.isEmpty(); }

    /// The engines that can serve the file, in the order in which to try them.
    std::vector<std::unique_ptr<LocalEngine>> enginesFor(const QString &modelFile,
                                                         LocalPurpose purpose) const;
};

/// Looks beside this program, then on the PATH; empty if not found.
QString findProgram(const QString &name);

} // namespace sw
