#pragma once

#include "core/skill/fields.h"

namespace sw {

/// The skill's YAML tree with a field set to `value`, which has the field's type, or removed if
/// `value` is null. The author's choice of shape is kept wherever it can hold the value.
Result<YamlNode> yamlWithField(const Skill &skill, const FieldPath &path, const QJsonValue &value);

/// Sets the node at `keys`. A null value removes it, along with any mappings left empty. Fails
/// rather than overwrite a parent that is not a mapping.
[[nodiscard]] Result<> setNode(YamlNode &root, const QStringList &keys, const YamlNode &value);

} // namespace sw
