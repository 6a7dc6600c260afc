#pragma once

#include "core/skill/skill.h"

namespace sw {

/// Warns where the skill's YAML had to be mended, or is valid and says less than its author meant.
void reportYamlPitfalls(Skill &skill);

/// “name” for a top-level `Name` that stands in its place, and likewise “description”; else empty.
QString meantKey(const YamlNode &root, const YamlNode &field);

} // namespace sw
