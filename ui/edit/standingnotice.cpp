#include "ui/edit/standingnotice.h"

#include "core/base/tr.h"
#include "core/library/library.h"
#include "core/route/overlap.h"
#include "core/services/services.h"
#include "ui/scripts/environmentdialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/workbench/openskills.h"
#include "ui/workbench/takenrequests.h"

#include <QClipboard>
#include <QGuiApplication>

namespace sw::ui {
namespace {

constexpr qsizetype maxShortfalls = 4;

struct Standing
{
    Notice::Kind kind = Notice::Kind::Warning;
    QStringList lines;
    QList<Notice::Remedy> remedies;
};

void addShortfalls(Standing &standing, const QList<UnmetRequirement> &missing, Library &library)
{
    QStringList commands;
    for (const UnmetRequirement &shortfall : missing.mid(0, maxShortfalls)) {
        standing.lines << shortfall.message
                       << (shortfall.command.isEmpty() ? QString() : "$ " + shortfall.command);
        // A variable needs its value, so there is nothing to paste.
        if (!shortfall.command.isEmpty() && !shortfall.command.endsWith(u'…'))
            commands.append(shortfall.command);
    }
    if (missing.size() > maxShortfalls)
        standing.lines.append(Tr::tr("And %1 more.").arg(missing.size() - maxShortfalls));
    if (!commands.isEmpty())
        standing.remedies.append({Tr::tr("Copy command"), [commands] {
                                      QGuiApplication::clipboard()->setText(commands.join(u'\n'));
                                  }});
    if (!missing.isEmpty())
        standing.remedies.append({Tr::tr("Check again"), [&library] { library.rescan(); }});
}

Standing standingOf(Workbench &workbench, QWidget *pane)
{
    const SkillDocument &document = *workbench.skills().current();
    const CatalogEntry entry = workbench.skills().currentEntry();
    if (!document.isEditable())
        return {.lines = {Tr::tr("This file cannot be edited here, and is never written over. %1")
                              .arg(document.readOnlyReason())}};

    Standing standing;
    if (!entry.shadowedBy.isEmpty())
        standing.lines.append(
            Tr::tr("Shadowed: the name “%1” leads to %2.").arg(entry.skill.name, entry.shadowedBy));
    if (entry.usesProblem)
        standing.lines.append(
            Tr::tr("The saved skill cannot run. %1").arg(entry.usesProblem->message));
    if (std::ranges::any_of(entry.missing, &UnmetRequirement::isPythonPackage))
        standing.remedies.append({Tr::tr("Make its environment"), [&workbench, pane] {
                                      openDialog(new EnvironmentDialog(
                                          workbench.services(),
                                          workbench.skills().currentEntry().skill, pane->window()));
                                  }});
    addShortfalls(standing, entry.missing, workbench.services().library());
    if (!entry.isBundled() || document.isModified())
        standing.lines.append(describe(workbench.takenRequests().all(), 2));
    standing.lines.removeAll(QString());
    if (standing.lines.isEmpty() && entry.isBundled() && document.isModified())
        return {Notice::Kind::Info,
                {Tr::tr("This skill is bundled. Saving makes your own copy in My skills.")}};
    return standing;
}

} // namespace

void showStanding(Notice &notice, Workbench &workbench)
{
    const Standing standing =
        workbench.skills().current() ? standingOf(workbench, &notice) : Standing();
    if (const QString text = standing.lines.join(u'\n'); text != notice.text())
        notice.tell(standing.kind, text, standing.remedies);
}

} // namespace sw::ui
