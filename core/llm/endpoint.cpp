#include "core/llm/endpoint.h"

namespace sw {

const QStringList &protocolNames()
{
    static const QStringList names = {"openai", "responses", "anthropic"};
    return names;
}

const QStringList &protocolTitles()
{
    static const QStringList titles = {"OpenAI Chat Completions", "OpenAI Responses",
                                       "Anthropic Messages"};
    return titles;
}

bool Endpoint::isAzure() const
{
    const QString host = baseUrl.host();
    return host.endsWith(".openai.azure.com") || host.endsWith(".cognitiveservices.azure.com")
           || host.endsWith(".services.ai.azure.com");
}

HttpRequest Endpoint::request(const QString &path, const QByteArray &json) const
{
    HttpRequest request{.url = baseUrl, .json = json, .proxy = proxy, .idleTimeout = idleTimeout};
    request.secrets = QStringList{key} + otherSecrets;
    request.secrets.removeAll(QString());

    const bool isAnthropic = protocol == Protocol::Anthropic;
    // Anthropic's base URL omits the version, while other servers' include it.
    QString base = baseUrl.path();
    if (isAnthropic && !base.endsWith("/v1"))
        base += "/v1";
    if (path.startsWith("/api/") && base.endsWith("/v1")) // Ollama's native API has no /v1.
        base.chop(3);
    request.url.setPath(base + path);
    if (isAnthropic)
        request.headers.insert("anthropic-version", "2023-06-01");
    if (!key.isEmpty() && !headersHoldKey) {
        if (isAnthropic || isAzure())
            request.headers.insert(isAnthropic ? "x-api-key" : "api-key", key.toLatin1());
        else
            request.headers.insert("authorization", "Bearer " + key.toLatin1());
    }
    request.headers.insert(headers);
    return request;
}

} // namespace sw
