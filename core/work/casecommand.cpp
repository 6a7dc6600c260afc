#include "core/work/casecommand.h"

#include "core/base/inputlimits.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/lint/textchecks.h"
#include "core/work/workshell.h"

namespace sw {

std::unique_ptr<CommandRun> startCaseCommand(WorkView view, const QString &command,
                                             const QByteArray &input, const Toolchain &toolchain,
                                             const QList<Skill> &skills)
{
    view.permissions = {};
    view.skills.clear();
    view.primarySkill.clear();
    view.standInsFolder.clear();
    const WorkShell shell =
        workShell(view, command, toolchain, {skills.begin(), skills.end()}, true);
    return std::make_unique<CommandRun>(shell.commandLine, shell.input + input, view.writableFolder,
                                        std::chrono::seconds(limits::commandSeconds));
}

QString describeOutcome(const CommandOutcome &outcome)
{
    constexpr qsizetype maxLength = 1500;
    const QString whole = withKeysReplaced(outcome.output).trimmed();
    const QString end =
        (codePoints(whole) > maxLength ? "…" : "") + lastCodePoints(whole, maxLength);
    if (!outcome.exitStatus)
        return QString(outcome.exitStatus.error().message + u'\n' + end).trimmed();
    const QString status = Tr::tr("Exit %1").arg(*outcome.exitStatus);
    return end.isEmpty() ? status : Tr::tr("%1: %2").arg(status, end);
}

} // namespace sw
