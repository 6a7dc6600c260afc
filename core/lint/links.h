#pragma once

#include "core/lint/finding.h"

namespace sw {

/// Finds links to missing files, and such paths in inline code if the skill has their top folder.
/// Checks names only, and reads no file.
Findings findBrokenLinks(const Skill &skill);

} // namespace sw
