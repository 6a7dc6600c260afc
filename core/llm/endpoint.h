#pragma once

#include "core/llm/httpcall.h"

#include <QHash>

#include <memory>

namespace sw {

class ContextPool;

enum class Protocol {
    ChatCompletions,
    Responses,
    Anthropic,
    Ollama, ///< Never chosen: it takes over when the server turns out to be Ollama.
};

/// The context with which Ollama has loaded each model, in tokens.
using LoadedContexts = QHash<QString, int>;

/// "openai", "responses" and "anthropic", in the order of the enumeration.
const QStringList &protocolNames();

/// Where requests go and how, with the secrets that may go there and nowhere else.
struct Endpoint
{
    QUrl baseUrl;
    QString key;
    Protocol protocol = Protocol::ChatCompletions;
    Headers headers;
    bool headersHoldKey = false; ///< Then it goes into no other.
    std::optional<QNetworkProxy> proxy;
    QStringList otherSecrets; ///< Values of variables within the headers and the proxy.
    /// Generous, because a local model may be loading or reading a long prompt.
    std::chrono::milliseconds idleTimeout = std::chrono::minutes(10);
    bool ignoresTools = false; ///< The server takes tools, and never shows them to its model.
    std::shared_ptr<LoadedContexts> loadedContexts; ///< Set for Ollama.
    std::shared_ptr<ContextPool> contextPool;       ///< Set for a server of our own.
    QString onlyModel;               ///< Asked for whatever a request names, if it is not empty.
    std::optional<int> leastContext; ///< To ask Ollama for, in place of the usual one.
    QString remark;                  ///< What the user should know of each answer from here.

    bool isAzure() const;
    bool isOpenAi() const { return baseUrl.host().endsWith("api.openai.com") || isAzure(); }

    /// A request for `path` below the base, with the key in the header that this server reads.
    HttpRequest request(const QString &path, const QByteArray &json = {}) const;

    bool operator==(const Endpoint &) const = default;
};

} // namespace sw
