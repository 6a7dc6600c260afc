#pragma once

#include "core/skill/skill.h"

namespace sw {

[[nodiscard]] Result<> checkNameBySpecification(const QString &name);

/// Checks a new name: one that the specification allows is also a safe file name.
[[nodiscard]] Result<> checkSkillName(const QString &name);

/// A name made from any words: "A/B Testing" gives "a-b-testing".
QString suggestSkillName(const QString &words);

/// The skill's name if that is valid, else the closest valid name.
QString standardName(const SkillInfo &skill);

/// The skill's text with a new name. Unchanged if the name comes from the file or folder.
Result<QString> renamedText(const Skill &skill, const QString &name);

} // namespace sw
