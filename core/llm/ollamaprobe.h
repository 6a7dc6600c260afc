#pragma once

#include "core/llm/endpoint.h"

#include <QDeadlineTimer>
#include <QPointer>

namespace sw {

/// Finds out which of the user's servers are Ollama, and keeps that for a while.
class OllamaProbe final : public QObject
{
    Q_OBJECT

public:
    using Done = std::function<void(const Endpoint &)>;

    /// Gives `done` the endpoint, with Ollama's own protocol if that is what answers there. It may
    /// be called at once, and is not if `context` is destroyed first.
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
