#pragma once

#include "core/skill/fields.h"

namespace sw {

/// Whether the sectioned form has a place of its own for a top-level field.
bool isSectionField(const QString &name);

bool sectionsHaveRoomFor(const Skill &skill, const FieldPath &path);

/// The text of a sectioned skill with a field set to `value`, which has the field's type, or
/// removed if `value` is null. New headings and labels use the language of the skill's headings.
Result<QString> withSectionField(const Skill &skill, const FieldPath &path,
                                 const QJsonValue &value);

} // namespace sw
