#pragma once

#include "core/lint/finding.h"

namespace sw {

/// Links to files that do not exist, and such paths in code where the skill has their folder. It
/// looks at names only, and reads no file.
Findings findBrokenLinks(const Skill &skill);

} // namespace sw
