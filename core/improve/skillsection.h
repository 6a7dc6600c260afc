#pragma once

#include "core/skill/skill.h"

namespace sw {

/// A heading of a skill's instructions, with its text up to the next heading of any level.
struct SkillSection
{
    QString heading;
    int line = 1;
    TextRange range; ///< With the blank lines after it.
    qsizetype tokens = 0;
    QString hash; ///< By which it is found again after other parts were edited.
};

/// Without those that have no text of their own.
QList<SkillSection> sectionsOfInstructions(const Skill &skill);

} // namespace sw
