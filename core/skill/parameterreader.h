#pragma once

#include "core/skill/lines.h"
#include "core/skill/skill.h"

namespace sw {

/// Whether `node` is a JSON Schema whose `properties` declare the names.
bool isObjectSchema(const YamlNode &node);

/// Reads parameters declared in YAML: a mapping by name, a list with `name` keys, or a JSON Schema
/// object. An unusable declaration adds a warning to `skill`.
QList<Parameter> readParameters(Skill &skill, const YamlNode &node);

/// Reads the Markdown table of a sectioned skill's parameters.
QList<Parameter> readParameterTable(Skill &skill, Lines lines);

} // namespace sw
