#pragma once

#include "core/skill/skill.h"

namespace sw {

/// The text files of a skill, by their paths from its folder.
using SkillTexts = QMap<QString, QString>;

inline const QString mainFileName = QStringLiteral("SKILL.md");

/// With its unsaved changes and its cases, and without what is private, binary or large.
SkillTexts textsOf(const Skill &skill);

/// What lint and the readers of cases would say of `texts` as the skill at `path`. Each starts with
/// its file's name.
struct TextProblems
{
    static TextProblems of(const SkillTexts &texts, const QString &path,
                           const QStringList &otherFiles);

    QStringList errors;
    QStringList warnings;
};

/// How many test cases of `before` are not in `after` as they were.
qsizetype lostCaseCount(const SkillTexts &before, const SkillTexts &after, const SkillInfo &skill);

/// `after` with each case marked as model-written that `before` does not have.
SkillTexts withNewCasesMarked(const SkillTexts &before, SkillTexts after, const SkillInfo &skill);

} // namespace sw
