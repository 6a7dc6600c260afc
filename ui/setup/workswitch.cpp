#include "ui/setup/workswitch.h"

#include "core/base/folderlisting.h"
#include "core/sandbox/scripts.h"
#include "core/services/services.h"
#include "core/tools/allowedtools.h"
#include "core/work/projectcopy.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/workbench/openskills.h"

namespace sw::ui {

WorkSwitch::WorkSwitch(Workbench &workbench, const QString &name)
    : m_workbench(workbench)
    , m_name(name)
    // Delayed, since it reads the skills, and they change with each key.
    , m_suggestion(400ms, [this] {
        const bool isWanted =
            !m_work.isOn
            && std::ranges::any_of(m_setups,
                                   [skills = m_workbench.skills().skillSet()](const Setup &setup) {
                                       return wantsWorkFolder(setup, skills);
                                   });
        if (std::exchange(m_isSuggested, isWanted) != isWanted)
            rebuild();
    })
{
    setLayout(row({}, 4));
    rebuild();
}

void WorkSwitch::showSetups(const QList<Setup> &setups)
{
    m_setups = setups;
    m_suggestion.start();
    const WorkChoice work = WorkChoice::sharedBy(setups);
    const bool hasClient = std::ranges::any_of(
        setups, [](const Setup &setup) { return !setup.target.clientId().isEmpty(); });
    if (work == m_work && hasClient == m_hasClient)
        return;
    m_work = work;
    m_hasClient = hasClient;
    rebuild();
}

void WorkSwitch::rebuild()
{
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    clearLayout(layout());
    auto *toggle = named(m_isSuggested && !m_work.isOn
                             ? new Chip(tr("Work folder · suggested"), Chip::Tone::Warning)
                             : new Chip(tr("Work folder")),
                         m_name + "Work");
    toggle->setCheckable(true);
    toggle->setChecked(m_work.isOn);
    toggle->setEnabled(!m_hasClient);
    toggle->setToolTip(m_hasClient ? tr("A client always has one")
                                   : tr("Let the model run commands and make files, in a sandbox"));
    connect(toggle, &Chip::clicked, this, [this](bool isOn) { emit chosen({isOn}); });
    layout()->addWidget(toggle);
    if (hadFocus)
        toggle->setFocus();
    if (!m_work.isOn)
        return;

    const bool hasProject = !m_work.project.isEmpty();
    auto *project = named(hasProject ? new Chip(lastComponentOf(m_work.project), Chip::Tone::Accent)
                                     : new Chip(tr("Project…")),
                          m_name + "Project");
    project->setToolTip(
        plainToolTip(hasProject ? m_work.project : tr("Let the model work on a copy of a folder")));
    if (hasProject)
        project->makeRemovable();
    connect(project, &Chip::clicked, this, &WorkSwitch::chooseProject);
    connect(project, &Chip::removeRequested, this, [this] { emit chosen({true}); });
    layout()->addWidget(project);
}

void WorkSwitch::chooseProject()
{
    chooseFile(
        this, tr("Choose a Project"), {},
        [this](const QString &path) {
            const QString project = QFileInfo(path).canonicalFilePath();
            if (const Result<> usable =
                    checkProject(project, m_workbench.services().scripts().home().workFolder()))
                emit chosen({true, project});
            else
                openDialog(makeMessageBox(this, tr("That folder cannot be a project."),
                                          usable.error().message));
        },
        QFileDialog::Directory);
}

} // namespace sw::ui
