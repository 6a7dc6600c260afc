#pragma once

#include "core/base/textrange.h"

/// Detects API keys and passwords in text. Values that look like examples are ignored.
namespace sw {

/// Keys in the formats of well-known services, and the bodies of private keys.
QList<TextRange> secretsIn(const QString &text);

/// Also finds a key that is escaped for JSON, source code, XML or a URL.
bool holdsPrivateKey(const QString &text);

/// Whether a settings file holds a known key, or a value under a name such as `password`. If
/// `isForSecrets`, as the file's name suggests, the value need not look random.
bool holdsSecretValue(const QString &text, bool isForSecrets);

} // namespace sw
