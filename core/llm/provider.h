#pragma once

#include "core/base/result.h"

#include <QStringList>
#include <QUrl>

namespace sw {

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

    bool isLocalModel() const { return !modelFile.isEmpty(); }

    /// Includes the origin, so that a key is not found after the address has changed.
    QString keyAccount() const;

    /// The key in `keyVariable`; empty if no variable is named.
    Result<QString> keyFromEnvironment() const;
};

struct ProviderPreset
{
    QString name;
    QString baseUrl;
};

/// Well-known services and servers that speak the Chat Completions protocol.
const QList<ProviderPreset> &providerPresets();

/// Reads an address as people type or paste it: without a scheme, or with the path of a request.
Result<QUrl> parseBaseUrl(const QString &text);

/// A key without the white space of a paste. Refuses one that cannot stand in a header.
Result<QString> parseKey(const QString &text);

} // namespace sw
