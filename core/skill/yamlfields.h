#pragma once

#include "core/skill/skill.h"

namespace sw {

/// Reads the YAML that lies at `range` of the skill's text, and starts on `firstLine`, into the
/// skill. A field that it gives replaces one that was read before.
void readYamlFields(Skill &skill, TextRange range, int firstLine);

} // namespace sw
