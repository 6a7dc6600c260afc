#include "core/llm/ollamaprobe.h"

#include "core/base/json.h"

#include <QJsonArray>

using namespace std::chrono_literals;

namespace sw {
namespace {

/// Ollama has no TLS, so skip most https addresses rather than probe online services for nothing.
bool mayBeOllama(const QUrl &address)
{
    return (address.scheme() == "http" || address.toString().contains("ollama"))
           && address.host() != "ollama.com";
}

LoadedContexts contextsOf(const QJsonArray &models)
{
    LoadedContexts contexts;
    for (const QJsonValue model : models) {
        const QString name = model["name"].toString();
        contexts.insert(name, model["context_length"].toInt());
        if (name.endsWith(":latest"))
            contexts.insert(name.section(u':', 0, -2), contexts.value(name));
    }
    return contexts;
}

} // namespace

void OllamaProbe::identify(const Endpoint &endpoint, QObject *context, Done done)
{
    if (!mayBeOllama(endpoint.baseUrl)) {
        done(endpoint);
        return;
    }
    Server &server = m_servers[endpoint.baseUrl];
    server.waiters.append({endpoint, context, std::move(done)});
    if (!server.knownUntil.hasExpired())
        answerWaiters(endpoint.baseUrl);
    else if (server.waiters.size() == 1)
        ask(endpoint);
}

void OllamaProbe::ask(const Endpoint &endpoint)
{
    const auto settle = [this, address = endpoint.baseUrl](std::shared_ptr<LoadedContexts> contexts,
                                                           std::chrono::seconds lifetime) {
        m_servers[address].contexts = std::move(contexts);
        m_servers[address].knownUntil.setRemainingTime(lifetime);
        answerWaiters(address);
    };
    // Many servers have /api/version. Only Ollama has /api/ps, which also reports context sizes.
    HttpRequest request = endpoint.request("/api/ps");
    request.idleTimeout = 5s;
    fetchBody(request, this, [settle](const Result<QByteArray> &body, const HttpFailure &failure) {
        const QJsonValue json = body.and_then(parseJson).value_or(QJsonValue());
        const QJsonValue models = json["models"];
        // llama.cpp's model list has `models` too, but beside `data`.
        if (models.isArray() && json["data"].isUndefined())
            settle(std::make_shared<LoadedContexts>(contextsOf(models.toArray())), 60s);
        else if (body || failure.status != 0)
            settle(nullptr, 60s);
        else // May be an Ollama that is still starting.
            settle(nullptr, failure.isRefused ? 0s : 5s);
    });
}

void OllamaProbe::answerWaiters(const QUrl &address)
{
    const std::shared_ptr<LoadedContexts> contexts = m_servers[address].contexts;
    QList<Waiter> waiters = std::exchange(m_servers[address].waiters, {});
    for (Waiter &waiter : waiters) {
        waiter.endpoint.loadedContexts = contexts;
        if (contexts)
            waiter.endpoint.protocol = Protocol::Ollama;
        if (waiter.context)
            waiter.done(waiter.endpoint);
    }
}

} // namespace sw
