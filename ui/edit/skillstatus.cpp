#include "ui/edit/skillstatus.h"

#include "core/base/tr.h"
#include "core/library/library.h"
#include "core/route/overlap.h"
#include "core/services/services.h"
#include "ui/scripts/environmentdialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/workbench/misroutingmonitor.h"
#include "ui/workbench/openskills.h"

#include <QClipboard>
#include <QGuiApplication>

namespace sw::ui {
namespace {

constexpr qsizetype maxRequirementsShown = 4;

struct SkillStatus
{
    Notice::Kind kind = Notice::Kind::Warning;
    QStringList lines;
    QList<Notice::Remedy> remedies;
};

void addUnmetRequirements(SkillStatus &status, const QList<UnmetRequirement> &missing,
                          Library &library)
{
    QStringList commands;
    for (const UnmetRequirement &requirement : missing.mid(0, maxRequirementsShown)) {
        status.lines.append(requirement.message);
        // A button installs Python packages, and one command may meet several requirements.
        if (requirement.command.isEmpty() || requirement.isPythonPackage
            || commands.contains(requirement.command))
            continue;
        status.lines.append("$ " + requirement.command);
        // A command that sets a variable lacks the value, so it cannot be pasted.
        if (!requirement.command.endsWith(u'…'))
            commands.append(requirement.command);
    }
    if (missing.size() > maxRequirementsShown)
        status.lines.append(Tr::tr("And %1 more.").arg(missing.size() - maxRequirementsShown));
    if (!commands.isEmpty())
        status.remedies.append({Tr::tr("Copy command"), [commands] {
                                    QGuiApplication::clipboard()->setText(commands.join(u'\n'));
                                }});
    if (!missing.isEmpty())
        status.remedies.append({Tr::tr("Check again"), [&library] { library.rescan(); }});
}

SkillStatus currentSkillStatus(Workbench &workbench, QWidget *pane)
{
    const SkillDocument &document = *workbench.skills().current();
    const CatalogEntry entry = workbench.skills().currentEntry();
    if (!document.isEditable())
        return {.lines = {Tr::tr("This file cannot be edited here, and is never written over. %1")
                              .arg(document.readOnlyReason())}};

    SkillStatus status;
    if (!entry.shadowedBy.isEmpty())
        status.lines.append(
            Tr::tr("Shadowed: the name “%1” leads to %2.").arg(entry.skill.name, entry.shadowedBy));
    if (entry.usesProblem)
        status.lines.append(
            Tr::tr("The saved skill cannot run. %1").arg(entry.usesProblem->message));
    if (std::ranges::any_of(entry.missing, &UnmetRequirement::isPythonPackage))
        status.remedies.append({Tr::tr("Make its environment"), [&workbench, pane] {
                                    openDialog(new EnvironmentDialog(
                                        workbench.services(),
                                        workbench.skills().currentEntry().skill, pane->window()));
                                }});
    addUnmetRequirements(status, entry.missing, workbench.services().library());
    if (MisroutingMonitor &monitor = workbench.misroutingMonitor();
        !monitor.requests().isEmpty() && (!entry.isBundled() || document.isModified())) {
        status.lines.append(describe(monitor.requests(), 1));
        status.remedies.append({Tr::tr("Dismiss"), [&monitor] { monitor.dismiss(); }});
    }
    status.lines.removeAll(QString());
    if (status.lines.isEmpty() && entry.isBundled() && document.isModified())
        return {Notice::Kind::Info,
                {Tr::tr("This is an example. Saving makes your own copy in My skills.")}};
    return status;
}

} // namespace

void showSkillStatus(Notice &notice, Workbench &workbench)
{
    const SkillStatus status =
        workbench.skills().current() ? currentSkillStatus(workbench, &notice) : SkillStatus();
    if (const QString text = status.lines.join(u'\n'); text != notice.text())
        notice.tell(status.kind, text, status.remedies);
}

} // namespace sw::ui
