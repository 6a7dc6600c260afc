#include "core/skill/skillname.h"

#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/skill/fieldedits.h"

#include <QRegularExpression>

namespace sw {

namespace {

constexpr qsizetype maxNameLength = 64;

} // namespace

Result<> checkNameBySpecification(const QString &name)
{
    static const QRegularExpression words(
        QRegularExpression::anchoredPattern(uR"([\p{L}\p{N}]++(?:-[\p{L}\p{N}]++)*+)"_s));
    const QString normal = name.normalized(QString::NormalizationForm_KC);
    if (codePoints(normal) > maxNameLength)
        return fail(Tr::tr("A name has at most %1 characters.").arg(maxNameLength));
    if (!normal.contains(words) || normal != normal.toLower())
        return fail(
            Tr::tr("Use lower-case letters of any script and digits, joined by single hyphens."));
    return {};
}

Result<> checkSkillName(const QString &name)
{
    if (name.isEmpty())
        return fail(Tr::tr("Give the skill a name."));
    if (name == "null" || name == "none")
        return fail(Tr::tr("“%1” stands for no skill; choose another name.").arg(name));
    return checkNameBySpecification(name);
}

QString suggestSkillName(const QString &words)
{
    static const QRegularExpression separators(uR"([^\p{L}\p{N}]+)"_s);
    return words.toLower().split(separators, Qt::SkipEmptyParts).join(u'-');
}

QString standardName(const SkillInfo &skill)
{
    if (checkSkillName(skill.name))
        return skill.name;
    if (skill.form != SkillForm::Loose && checkSkillName(skill.folderName()))
        return skill.folderName();
    const QString name =
        suggestSkillName(firstCodePoints(suggestSkillName(skill.name), maxNameLength));
    return checkSkillName(name) ? name : "skill";
}

Result<QString> renamedText(const Skill &skill, const QString &name)
{
    return skill.statesName ? withField(skill, {"name"}, name) : skill.text;
}

} // namespace sw
