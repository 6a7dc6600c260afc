#pragma once

#include "core/base/yaml.h"
#include "core/skill/lines.h"
#include "core/skill/skill.h"

#include <span>

namespace sw {

/// Reads parameters declared in YAML: a mapping by name, a list with `name` keys, or a JSON Schema
/// object. A declaration that cannot be used is a warning on `skill`.
QList<Parameter> readParameters(Skill &skill, const YamlNode &node);

/// Reads the Markdown table of a sectioned skill's parameters.
QList<Parameter> readParameterTable(Skill &skill, std::span<const Line> lines);

} // namespace sw
