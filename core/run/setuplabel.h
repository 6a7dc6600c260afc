#pragma once

#include "core/run/skillset.h"

namespace sw {

/// The skill's name, marked if its draft is used. A missing skill shows its reference.
QString choiceLabel(const SkillChoice &choice, const Result<ResolvedSkill> &loaded);

/// A label that tells a Setup from others. It does not include the model.
struct SetupLabel
{
    QString title;       ///< Its skills, with their versions.
    QStringList details; ///< The values and settings that differ from the defaults.
};

SetupLabel labelOf(const Setup &setup, const SkillSet &skills);

} // namespace sw
