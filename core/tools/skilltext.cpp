#include "core/tools/skilltext.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/skill/fields.h"

#include <QRegularExpression>

namespace sw {

QString workFolderSection(bool hasProject)
{
    return u"# Work folder\n\nYou work in /work, on Linux.%1 Attached files are there, and the user gets the files that you leave there. Use your tools to do the work yourself. Each command starts in /work, in a new shell, and there is no network unless the user has granted it."_s
        .arg(hasProject ? " It holds a copy of the user's project." : "");
}

QString catalogSection(const QList<Offer> &listed, qsizetype librarySize)
{
    const QString more =
        librarySize == 0
            ? QString()
            : u" These are the likeliest of %1 skills. If none fits a task that may have a skill, call %2."_s
                  .arg(QString::number(librarySize), searchSkillsTool);
    return "# More skills\n\nWhen a request matches the description of one of these skills, call "
           + activateSkillTool
           + " with its name before you answer, and follow the instructions that it returns." + more
           + "\n\n" + catalogText(listed);
}

QString parameterGuide(const Skill &skill)
{
    QStringList lines;
    for (const Parameter &parameter : skill.parameters) {
        QStringList facts = {typeName(parameter.rule.type)};
        if (parameter.required && parameter.defaultValue.isNull() && !parameter.takesMessage)
            facts.append("required");
        for (const char *attribute : {"enum", "minimum", "maximum", "pattern", "default"}) {
            if (const QJsonValue value =
                    fieldValue(skill, {"parameters", parameter.name, attribute});
                !value.isNull())
                facts.append(u"%1 %2"_s.arg(attribute, compactJson(value)));
        }
        lines.append(u"- %1 (%2) %3"_s
                         .arg(parameter.name, facts.join("; "), parameter.description.simplified())
                         .trimmed());
    }
    return lines.isEmpty() ? u"It has no parameters."_s : "Its parameters:\n" + lines.join(u'\n');
}

QString fileList(const QStringList &files)
{
    return "<skill_files>\n" + files.join(u'\n').toHtmlEscaped() + "\n</skill_files>";
}

} // namespace sw
