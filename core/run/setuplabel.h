#pragma once

#include "core/run/skillset.h"

namespace sw {

/// The skill's name, marked if its draft is used. One that is gone reads as its reference.
QString choiceLabel(const SkillChoice &choice, const Result<ResolvedSkill> &loaded);

/// How a Setup reads beside others, apart from its model.
struct SetupLabel
{
    QString title;       ///< Its skills, with their versions.
    QStringList details; ///< What sets it apart from their defaults.
};

SetupLabel labelOf(const Setup &setup, const SkillSet &skills);

} // namespace sw
