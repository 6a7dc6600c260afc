#pragma once

#include "core/base/textrange.h"

/// Finding keys in text. What looks like an example is none.
namespace sw {

/// Keys in the formats of well-known services, and the bodies of private keys.
QList<TextRange> secretsIn(const QString &text);

/// In any escaping.
bool holdsPrivateKey(const QString &text);

/// For a file of settings: a known key, or a value under a name such as `password`. In a file
/// that `isForSecrets` by its name, a value need not look random.
bool holdsSecretValue(const QString &text, bool isForSecrets);

} // namespace sw
