#pragma once

#include "core/lint/finding.h"

namespace sw {

/// Finds characters that a model reads but a person cannot see. Those that emoji or a writing
/// system need are allowed.
Findings findInvisibleText(const Skill &skill);

/// Finds keys in the formats of well-known services, unless they look like examples. No message
/// quotes the key.
Findings findSecrets(const Skill &skill);

/// `text` with YOUR_KEY in the place of whatever looks like a real key.
QString withKeysReplaced(const QString &text);

} // namespace sw
