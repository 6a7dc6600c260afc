#pragma once

#include "core/skill/fields.h"

namespace sw {

/// The skill's YAML tree with a field set to a value of its type, or removed if that is null. The
/// shape that the author chose stays wherever it can hold the value.
Result<YamlNode> yamlWithField(const Skill &skill, const FieldPath &path, const QJsonValue &value);

/// Sets the node that `keys` lead to. Null removes it, and the mappings that this leaves empty.
/// Fails rather than replace something on the way that is not a mapping.
[[nodiscard]] Result<> setNode(YamlNode &root, const QStringList &keys, const YamlNode &value);

} // namespace sw
