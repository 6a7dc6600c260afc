#pragma once

#include "core/llm/endpoint.h"

#include <QDeadlineTimer>
#include <QPointer>

namespace sw {

/// Detects which of the user's servers are Ollama, and caches the result for a while.
class OllamaProbe final : public QObject
{
    Q_OBJECT

public:
    using Done = std::function<void(const Endpoint &)>;

    /// Calls `done` with the endpoint, switched to Ollama's native protocol if the server is
    /// Ollama. `done` may be called at once, and is not called if `context` is destroyed first.
    void identify(const Endpoint &endpoint, QObject *context, Done done);

private:
    struct Waiter
    {
        Endpoint endpoint;
        QPointer<QObject> context;
        Done done;
    };

    struct Server
    {
        std::shared_ptr<LoadedContexts> contexts; ///< Null unless it is Ollama.
        QDeadlineTimer knownUntil;
        QList<Waiter> waiters;
    };

    void ask(const Endpoint &endpoint);
    void answerWaiters(const QUrl &address);

    QHash<QUrl, Server> m_servers;
};

} // namespace sw
