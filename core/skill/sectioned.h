#pragma once

#include "core/skill/lines.h"
#include "core/skill/skill.h"

#include <span>

namespace sw {

/// Reads `body` into `skill` if it is in the sectioned form: a `# Name (code)` title and a system
/// prompt section. Returns false, and changes nothing, if it is not.
bool readSectioned(Skill &skill, std::span<const Line> body);

} // namespace sw
