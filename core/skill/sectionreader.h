#pragma once

#include "core/skill/lines.h"
#include "core/skill/skill.h"

namespace sw {

/// Reads `body` into `skill` if it is in the sectioned form: a `# Name (code)` title and a system
/// prompt section. Returns false if it is not, with a warning if it nearly is.
bool readSectioned(Skill &skill, Lines body);

} // namespace sw
