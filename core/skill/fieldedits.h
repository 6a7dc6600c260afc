#pragma once

#include "core/skill/fields.h"

namespace sw {

/// Returns the skill's text with one field changed in place, and nothing else.
///
/// A string is converted to the field's type, as typed input would be. Null or an empty value
/// removes the field. Setting an attribute of a parameter, an output field, an example or a used
/// skill adds that item if it is new. Renaming a parameter renames its placeholders too.
///
/// The result is parsed again, and this fails unless the field then reads as `value`.
Result<QString> withField(const Skill &skill, const FieldPath &path, const QJsonValue &value);

/// Whether the skill's format can store the field. A table of parameters lacks most attributes.
bool hasRoomFor(const Skill &skill, const FieldPath &path);

} // namespace sw
