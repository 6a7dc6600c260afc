#pragma once

#include "core/skill/fields.h"

namespace sw {

/// Whether the sectioned form has a place of its own for a top-level field.
bool isSectionField(const QString &name);

bool sectionsHaveRoomFor(const Skill &skill, const FieldPath &path);

/// The text of a sectioned skill with a field set to a value of its type, or removed if that is
/// null. What is added is written in the language of the skill's headings.
Result<QString> withSectionField(const Skill &skill, const FieldPath &path,
                                 const QJsonValue &value);

} // namespace sw
