#pragma once

#include "core/llm/chat.h"
#include "core/llm/endpoint.h"

namespace sw {

/// Where the command line takes a key from.
inline const QString commandLineKeyVariable = QStringLiteral("SKILLWRIGHT_API_KEY");

struct ModelFacts
{
    std::optional<double> inputPrice; ///< In US dollars for a million tokens.
    std::optional<double> outputPrice;
    std::optional<int> maxTokens; ///< Of one answer.
    std::optional<double> cacheReadPrice;
    std::optional<double> cacheWritePrice;

    void takeKnown(const ModelFacts &other);

    /// Nothing without prices. Cached input with no price of its own costs the same as other input.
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
    bool callsTools = true; ///< Otherwise its models get skills through plain prompting.

    static constexpr int defaultIdleSeconds = 600;
    static constexpr int maxIdleSeconds = 86'400;

    bool isLocalModel() const { return !modelFile.isEmpty(); }

    /// With Anthropic's rates for cached input, where its protocol is used and none are given.
    ModelFacts factsOf(const QString &model) const;

    /// Includes the origin, so that a key is not found after the address has changed.
    QString keyAccount() const;

    /// The key in `keyVariable`; empty if no variable is named.
    Result<QString> keyFromEnvironment() const;

    /// Fails for a header or a proxy that is malformed, or holds a secret that would be stored.
    [[nodiscard]] Result<> check() const;

    /// Also fails for a variable that is not set.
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

/// Reads an address as people type or paste it: without a scheme, or with the path of a request.
Result<QUrl> parseBaseUrl(const QString &text);

/// A key without the white space of a paste. Refuses one that cannot stand in a header.
Result<QString> parseKey(const QString &text);

} // namespace sw
