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
    Ollama, ///< Not user-selectable: used when OllamaProbe detects Ollama.
};

/// The context size with which Ollama has loaded each model, in tokens.
using LoadedContexts = QHash<QString, int>;

/// "openai", "responses" and "anthropic", in the order of the enumeration.
const QStringList &protocolNames();
/// As their makers call them, in the same order.
const QStringList &protocolTitles();

/// Where and how to send requests, with the secrets that may be sent there and nowhere else.
struct Endpoint
{
    QUrl baseUrl;
    QString key;
    Protocol protocol = Protocol::ChatCompletions;
    Headers headers;
    bool headersHoldKey = false; ///< If so, no default key header is added.
    std::optional<QNetworkProxy> proxy;
    QStringList otherSecrets; ///< Variable values in the headers and the proxy.
    /// Generous, because a local model may be loading or reading a long prompt.
    std::chrono::milliseconds idleTimeout = std::chrono::minutes(10);
    bool ignoresTools = false; ///< Accepts tools but never shows them to the model.
    std::shared_ptr<LoadedContexts> loadedContexts; ///< Set for Ollama.
    std::shared_ptr<ContextPool> contextPool;       ///< Set for a server that we run.
    QString onlyModel;               ///< If set, overrides the model of every request.
    std::optional<int> leastContext; ///< Overrides the minimum context asked of Ollama.
    QString remark;                  ///< A note for the user on each answer.

    bool isAzure() const;
    bool isOpenAi() const { return baseUrl.host().endsWith("api.openai.com") || isAzure(); }

    /// A request for `path` below the base, with the key in the header that this server reads.
    HttpRequest request(const QString &path, const QByteArray &json = {}) const;

    bool operator==(const Endpoint &) const = default;
};

} // namespace sw
