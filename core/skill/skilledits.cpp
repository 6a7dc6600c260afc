#include "core/skill/skilledits.h"

#include "core/base/tr.h"
#include "core/skill/skillreader.h"

#include <QRegularExpression>

namespace sw {

Result<> checkSkillName(const QString &name)
{
    constexpr int maxLength = 64;
    static const QRegularExpression words(
        QRegularExpression::anchoredPattern(uR"([\p{L}\p{N}]+(-[\p{L}\p{N}]+)*)"_s));
    if (name.isEmpty())
        return fail(Tr::tr("Give the skill a name."));
    if (name.toUcs4().size() > maxLength)
        return fail(Tr::tr("A name has at most %1 characters.").arg(maxLength));
    if (!name.contains(words) || name != name.toLower())
        return fail(
            Tr::tr("Use lower-case letters of any script and digits, joined by single hyphens."));
    if (name == "null" || name == "none")
        return fail(Tr::tr("“%1” stands for no skill; choose another name.").arg(name));
    return {};
}

QString suggestSkillName(const QString &words)
{
    static const QRegularExpression separators(uR"([^\p{L}\p{N}]+)"_s);
    return words.toLower().split(separators, Qt::SkipEmptyParts).join(u'-');
}

Result<RangeEdit> renameEdit(const Skill &skill, const QString &name)
{
    if (!skill.nameRange)
        return RangeEdit();
    const RangeEdit edit{*skill.nameRange, name};
    const Skill renamed = parseSkill(edit.appliedTo(skill.text), skill.path);
    if (renamed.name != name || renamed.description != skill.description)
        return fail(Tr::tr("The name is written in an unusual way; change it in the source."));
    return edit;
}

QString newSkillText(const QString &name)
{
    return Tr::tr(R"(---
name: %1
description: Says what this skill does. Use when the user asks for that.
metadata:
  skillwright:
    version: 0.1.0
    parameters:
      tone:
        type: string
        description: How the answer should sound.
        enum:
          - plain
          - formal
          - friendly
        default: plain
---

# %1

Tell the model what to do, step by step. A declared parameter in braces is replaced by its value:

1. Read the user's message.
2. Answer in a {tone} tone.
)")
        .arg(name);
}

} // namespace sw
