#pragma once

#include "core/skill/skill.h"

namespace sw {

/// Parses the skill's `yamlRange`, which starts on `firstLine`, into its fields. A field in the
/// YAML overrides one already read from the sections.
void readYamlFields(Skill &skill, int firstLine);

/// The node's value as text. `[draft]` is a list to YAML, but its author intended text.
QString intendedText(const Skill &skill, const YamlNode &node);

} // namespace sw
