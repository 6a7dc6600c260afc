#pragma once

#include "core/skill/skill.h"

namespace sw {

/// Warns where the skill's YAML had to be repaired, or is valid but loses some of the author's
/// text.
void reportYamlPitfalls(Skill &skill);

/// “name” or “description” if `field` is that key in the wrong case and `root` lacks the right one;
/// else empty.
QString intendedKey(const YamlNode &root, const YamlNode &field);

} // namespace sw
