#pragma once

#include "core/llm/chat.h"
#include "core/llm/endpoint.h"

namespace sw {

/// The environment variable from which the command line reads an API key.
inline const QString commandLineKeyVariable = QStringLiteral("SKILLWRIGHT_API_KEY");

/// A model's prices and limits, as far as they are known.
struct ModelFacts
{
    std::optional<double> inputPrice; ///< In US dollars for a million tokens.
    std::optional<double> outputPrice;
    std::optional<int> maxTokens; ///< The limit on one answer.
    std::optional<double> cacheReadPrice;
    std::optional<double> cacheWritePrice;

    /// Overwrites each value that `other` has.
    void mergeFrom(const ModelFacts &other);

    /// Returns nullopt without prices. Cached input without a price of its own costs the same as
    /// other input.
    std::optional<double> costOf(const Usage &usage) const;

    bool operator==(const ModelFacts &) const = default;
};

/// A source of models, as the user configured it. It never holds a key.
struct Provider
{
    QString id;   ///< Survives a rename; names the key in the keychain.
    QString name; ///< What a Setup or the command line calls it.
    QUrl baseUrl;
    QString modelFile;   ///< A GGUF file that we serve ourselves, in place of `baseUrl`.
    QString keyVariable; ///< The environment variable with the key, in place of the keychain.
    bool hasStoredKey = false;
    QString defaultModel;
    QStringList models; ///< As the server last listed them.
    QMap<QString, ModelFacts> modelFacts;
    Protocol protocol = Protocol::ChatCompletions;
    QString headers; ///< `Name: value` on each line; `{key}` is the key, and `${NAME}` a variable.
    QString proxy;   ///< A URL, which may hold `${NAME}`; "none"; or empty for the system's.
    int idleSeconds = defaultIdleSeconds;
    bool callsTools = true; ///< If false, skills reach its models by plain prompting.

    static constexpr int defaultIdleSeconds = 600;
    static constexpr int maxIdleSeconds = 86'400;

    bool isLocalModel() const { return !modelFile.isEmpty(); }

    /// With the Anthropic protocol, missing cache prices default to Anthropic's usual rates.
    ModelFacts factsOf(const QString &model) const;

    /// The keychain account. It includes the URL's origin, so a key is never sent to a changed
    /// address.
    QString keyAccount() const;

    /// The key in `keyVariable`; empty if no variable is named.
    Result<QString> keyFromEnvironment() const;

    /// Fails for a header or a proxy that is malformed, or holds a secret that would be stored.
    [[nodiscard]] Result<> check() const;

    /// Fails as check() does, and also for an environment variable that is not set.
    Result<Endpoint> endpoint(const QString &key) const;

    bool operator==(const Provider &) const = default;
};

struct ProviderPreset
{
    QString name;
    QString baseUrl;
    Protocol protocol = Protocol::ChatCompletions;
};

/// Well-known services and servers.
const QList<ProviderPreset> &providerPresets();

/// Parses an address as people type or paste it, perhaps without a scheme or with a request's path.
Result<QUrl> parseBaseUrl(const QString &text);

/// Trims a pasted key. Fails for one that is not valid in an HTTP header.
Result<QString> parseKey(const QString &text);

} // namespace sw
