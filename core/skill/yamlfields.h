#pragma once

#include "core/skill/skill.h"

namespace sw {

/// Reads the skill's `yamlRange`, which starts on `firstLine`, into the skill. A field that it
/// gives replaces one that was read before.
void readYamlFields(Skill &skill, int firstLine);

/// A value that should be text. `[draft]` is a list to YAML, but to its author it was text too.
QString textMeantBy(const Skill &skill, const YamlNode &node);

} // namespace sw
