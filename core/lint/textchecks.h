#pragma once

#include "core/lint/finding.h"

namespace sw {

/// Characters that a reader cannot see and a model can. Those that shape emoji or a script pass.
Findings findInvisibleText(const Skill &skill);

/// Keys in the formats of well-known services, unless they look like examples. No message shows
/// one.
Findings findSecrets(const Skill &skill);

/// `text` with YOUR_KEY in the place of whatever looks like a real key.
QString withKeysReplaced(const QString &text);

} // namespace sw
