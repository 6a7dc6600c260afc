#pragma once

#include "core/skill/skill.h"

namespace sw {

/// Replaces one range of a skill's text, and leaves the rest as its author wrote it.
struct RangeEdit
{
    TextRange range;
    QString replacement;

    QString appliedTo(QString text) const
    {
        return text.replace(range.start, range.length, replacement);
    }
};

/// Checks a new name against the Agent Skills specification, which also makes it a safe file name.
[[nodiscard]] Result<> checkSkillName(const QString &name);

/// A name made from any words: "A/B Testing" gives "a-b-testing".
QString suggestSkillName(const QString &words);

/// The edit that gives the skill another name. It is empty for a skill that is named after its
/// file or folder.
Result<RangeEdit> renameEdit(const Skill &skill, const QString &name);

/// The text of a new skill in the standard form.
QString newSkillText(const QString &name);

} // namespace sw
