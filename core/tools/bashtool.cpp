#include "core/tools/bashtool.h"

#include "core/base/inputlimits.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/tools/allowedtools.h"
#include "core/tools/commandjob.h"
#include "core/tools/skillloader.h"

namespace sw {

QString BashTool::description() const
{
    return "Runs a Bash command in /work, and returns what it prints. Processes that it leaves in "
           "the background end with it.";
}

QJsonObject BashTool::parameters() const
{
    const QString timeout =
        u"In milliseconds: %1 by default, and at most %2."_s.arg(1000 * limits::commandSeconds)
            .arg(1000 * limits::longestCommandSeconds);
    return objectSchema(
        {{"command", QJsonObject{{"type", "string"}}}, {"timeout", described("integer", timeout)}},
        {"command"});
}

std::unique_ptr<ToolJob> BashTool::startWith(const QJsonObject &arguments)
{
    const QList<Skill> skills = m_context.skills.skillsInUse();
    QString command = arguments["command"].toString();
    if (command.trimmed().isEmpty() || command.contains(QChar::Null))
        return refusedJob({"Give a command, without null characters."});
    if (!skills.isEmpty())
        command = withSkillFolder(command, WorkView::pathOfSkill(skills.first().name));
    for (const Skill &skill : skills) {
        if (!AllowedTools(skill).allowsCommand(command, WorkView::pathOfSkill(skill.name)))
            return refusedJob(refusalBy(skill));
    }
    // A model that gives less than a second has counted in seconds.
    const qint64 timeout = arguments["timeout"].toInteger();
    const qint64 seconds = timeout <= 0     ? limits::commandSeconds
                           : timeout < 1000 ? timeout
                                            : timeout / 1000;
    return commandJob(m_context, {.command = command,
                                  .skills = skills,
                                  .timeout = std::chrono::seconds(
                                      std::min<qint64>(seconds, limits::longestCommandSeconds)),
                                  .subject = firstCodePoints(command.simplified(), 300)});
}

} // namespace sw
