#pragma once

#include "core/skill/fields.h"

namespace sw {

/// The skill's text with one field changed where it was found, and nothing else.
///
/// A string is read as a person types the field's type. Null or an empty value removes the field.
/// Setting an attribute of a parameter, an output field, an example or a used skill adds that item
/// if it is new, and a parameter's new name goes into its placeholders too.
///
/// The result is parsed again, and this fails unless the field then reads as `value`.
Result<QString> withField(const Skill &skill, const FieldPath &path, const QJsonValue &value);

/// Whether the skill's form has a place for the field. A table of parameters lacks most.
bool hasRoomFor(const Skill &skill, const FieldPath &path);

} // namespace sw
