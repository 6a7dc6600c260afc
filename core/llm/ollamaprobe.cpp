#include "core/llm/ollamaprobe.h"

#include "core/base/json.h"

#include <QJsonArray>

using namespace std::chrono_literals;

namespace sw {
namespace {

/// Ollama has no TLS, and online services are not to be asked what they surely are not.
bool mayBeOllama(const QUrl &address)
{
    return (address.scheme() == "http" || address.toString().contains("ollama"))
           && address.host() != "ollama.com";
}

HttpRequest quickRequest(const Endpoint &endpoint, const QString &path)
{
    HttpRequest request = endpoint.request(path);
    request.idleTimeout = 3s;
    return request;
}

LoadedContexts contextsIn(const QByteArray &body)
{
    LoadedContexts contexts;
    for (const QJsonValue model : parseJson(body).value_or(QJsonValue())["models"].toArray()) {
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
    if (!mayBeOllama(endpoint.baseUrl))
        return done(endpoint);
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
    fetchBody(quickRequest(endpoint, "/api/version"), this,
              [=, this](const Result<QByteArray> &body, const HttpFailure &failure) {
                  const QJsonValue json = body.and_then(parseJson).value_or(QJsonValue());
                  if (!json["version"].isString())
                      return settle(nullptr, failure.isRefused ? 0s : 60s);
                  fetchBody(quickRequest(endpoint, "/api/ps"), this,
                            [settle](const Result<QByteArray> &loaded) {
                                settle(std::make_shared<LoadedContexts>(
                                           contextsIn(loaded.value_or(QByteArray()))),
                                       60s);
                            });
              });
}

void OllamaProbe::answerWaiters(const QUrl &address)
{
    const std::shared_ptr<LoadedContexts> contexts = m_servers[address].contexts;
    for (Waiter &waiter : std::exchange(m_servers[address].waiters, {})) {
        waiter.endpoint.loadedContexts = contexts;
        if (contexts)
            waiter.endpoint.protocol = Protocol::Ollama;
        if (waiter.context)
            waiter.done(waiter.endpoint);
    }
}

} // namespace sw
