#include "ui/scripts/scriptpanel.h"

#include "core/library/library.h"
#include "core/library/readablefiles.h"
#include "core/library/virtualenvironment.h"
#include "core/sandbox/scripts.h"
#include "core/services/services.h"
#include "ui/documents/documentmanager.h"
#include "ui/scripts/environmentdialog.h"
#include "ui/scripts/packageoffer.h"
#include "ui/scripts/toolfoldersdialog.h"
#include "ui/viewers/runfilesview.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/filechips.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/outputview.h"
#include "ui/widgets/theme.h"
#include "ui/workbench/openskills.h"

#include <QLineEdit>
#include <QMenu>

namespace sw::ui {

ScriptPanel::ScriptPanel(Workbench &workbench)
    : m_workbench(workbench)
    , m_arguments(named(new QLineEdit, "scriptArguments", tr("Arguments")))
    , m_input(named(new GrowingTextEdit(1, 3), "scriptInput", tr("Standard input")))
    , m_attached(new FileChips)
    , m_runButton(makeButton(tr("Run"), "runScriptButton", "primary"))
    , m_stopButton(makeButton(tr("Stop"), "stopScriptButton"))
    , m_output(new OutputView("scriptOutput", tr("Output")))
    , m_notice(new Notice("scriptNotice"))
    , m_offer(new PackageOffer(workbench))
    , m_files(new RunFilesView)
{
    withRole(this, "footer");
    makeCommands();
    m_arguments->setPlaceholderText(tr("Arguments"));
    m_input->setPlaceholderText(tr("Standard input"));
    QPushButton *attach =
        makeIconButton("attach", tr("Put a file in its working folder"), "attachToScript");
    QPushButton *more = makeIconButton("more", tr("Environment and permissions"), "scriptMenu");
    attachMenu(more, [this](QMenu &menu) { menu.addActions(m_commands.sliced(2)); });
    QBoxLayout *parts =
        column({row({Grow{m_arguments}, attach, more, boundTo(m_runButton, m_runAction),
                     boundTo(m_stopButton, m_stopAction)},
                    4),
                m_input, m_attached, Grow{m_output}, m_files, m_notice, m_offer},
               6, gap);
    parts->addStretch(0); // Takes the space while the output is hidden.
    setLayout(parts);

    connect(attach, &QPushButton::clicked, m_attached, &FileChips::askForFile);
    connect(m_arguments, &QLineEdit::returnPressed, m_runAction, &QAction::trigger);
    OpenSkills &skills = workbench.skills();
    connect(&skills, &OpenSkills::currentFileChanged, this, &ScriptPanel::followFile);
    connect(&workbench, &Workbench::skillsChanged, this, &ScriptPanel::showState);
    connect(&workbench.services().scripts().breaker(), &CircuitBreaker::changed, this,
            &ScriptPanel::showState);
    m_output->hide();
    showState();
}

void ScriptPanel::stop()
{
    if (isRunning())
        m_run->stop();
}

void ScriptPanel::makeCommands()
{
    Services &services = m_workbench.services();
    const auto skill = [this] { return m_workbench.skills().current()->skill(); };
    m_runAction =
        makeAction(this, tr("R&un the Script"), "runScript", Qt::Key_F9, [this] { start(); });
    m_stopAction = makeAction(this, tr("&Stop the Script"), "stopScript", {}, [this] { stop(); });
    m_environmentAction = makeAction(
        this, tr("Make Its &Virtual Environment"), "makeEnvironment", {},
        [=, this, &services] { openDialog(new EnvironmentDialog(services, skill(), window())); });
    m_forgetAction = makeAction(
        this, tr("Forget Its Added Packages"), "forgetPackages", {}, [=, this, &services] {
            m_notice->report(
                VirtualEnvironment(services.scripts().toolchain(), skill()).forgetAdded());
            services.library().rescan();
            showState();
        });
    QAction *toolFolders =
        makeAction(this, tr("Tool Folders…"), "chooseToolFolders", {},
                   [this, &services] { openDialog(new ToolFoldersDialog(services, window())); });
    m_withdrawAction = makeAction(
        this, tr("&Withdraw Consent for Its Scripts"), "withdrawConsent", {}, [=, this, &services] {
            m_notice->report(services.scripts().consents().withdraw(skill().path));
            showState();
        });
    m_resumeAction = makeAction(this, tr("End Its &Pause"), "resumeSkill", {}, [=, &services] {
        services.scripts().breaker().resume(skill().path);
    });
    m_commands = {m_runAction, m_stopAction,     m_environmentAction, m_forgetAction,
                  toolFolders, m_withdrawAction, m_resumeAction};
}

void ScriptPanel::followFile()
{
    const FileDocument *file = m_workbench.skills().currentFile();
    const QString path = file && isScriptName(file->path()) ? file->path() : QString();
    if (path != m_path) {
        m_lastArguments.insert(std::exchange(m_path, path), m_arguments->text());
        m_arguments->setText(m_lastArguments.value(path));
    }
    if (!isRunning()) {
        m_output->hide();
        m_notice->clear();
        m_offer->showPackages({});
        m_files->showFiles({});
    }
    showState();
}

/// A script runs from its file, so the drafts of the skill's files are saved first.
Result<ScriptCall> ScriptPanel::readCall()
{
    OpenSkills &skills = m_workbench.skills();
    const Skill skill = skills.current()->skillNow();
    const Result<QStringList> arguments = splitArguments(m_arguments->text());
    const Result<QList<ScriptFile>> files = readScriptFiles(m_attached->paths());
    if (!arguments || !files)
        return fail(arguments ? files.error() : arguments.error());
    for (FileDocument *draft : skills.documents().fileDraftsAt(skill.folder())) {
        if (const Result<> saved = skills.save(*draft); !saved)
            return fail(saved.error());
    }
    return ScriptCall{skill, m_path, *arguments, m_input->text().toUtf8(), *files};
}

void ScriptPanel::start()
{
    const Result<ScriptCall> call = readCall();
    if (!call) {
        m_notice->tellError(call.error().message);
        return;
    }
    m_notice->clear();
    m_offer->showPackages({});
    m_files->showFiles({});
    m_output->showText({});
    m_output->show();
    m_run = std::make_unique<ScriptRun>(m_workbench.services().scripts(), *call);
    connect(m_run.get(), &ScriptRun::printed, this,
            [this](QProcess::ProcessChannel channel, const QByteArray &, const QString &text) {
                m_output->add(text, channel == QProcess::StandardError ? colors().error : QColor());
            });
    connect(m_run.get(), &ScriptRun::retrying, this,
            [this](const QString &notice) { m_output->add(notice + u'\n', colors().muted); });
    connect(m_run.get(), &ScriptRun::finished, this, &ScriptPanel::showOutcome);
    showState();
}

void ScriptPanel::showOutcome()
{
    const ScriptOutcome &outcome = m_run->outcome();
    if (!outcome.succeeded())
        m_offer->showPackages(missingPackagesIn(outcome.errorOutput + outcome.output,
                                                m_run->call().skill, m_run->launch().toolchain));
    showState();
    const QString summary =
        outcome.succeeded() ? tr("Done in %L1 s.").arg(double(outcome.elapsedMs) / 1000, 0, 'f', 1)
                            : outcome.error.message;
    QList<Notice::Remedy> remedies;
    if (!outcome.succeeded() && m_run->launch().lacksEnvironment)
        remedies.append({tr("Make its environment"), [this] { m_environmentAction->trigger(); }});
    if (outcome.end == ScriptOutcome::End::Failed && m_run->needs().asksForAnything())
        remedies.append({tr("Grant anew and run"), [this] {
                             m_withdrawAction->trigger();
                             m_runAction->trigger();
                         }});
    const Notice::Kind failure =
        outcome.end == ScriptOutcome::End::Stopped || outcome.end == ScriptOutcome::End::Withheld
            ? Notice::Kind::Info
            : Notice::Kind::Error;
    m_notice->tell(outcome.succeeded() ? Notice::Kind::Success : failure,
                   (QStringList{summary} + outcome.notes).join(u' '), remedies);
    m_files->showFiles(outcome.files);
}

void ScriptPanel::showState()
{
    const SkillDocument *document = m_workbench.skills().current();
    Scripts &scripts = m_workbench.services().scripts();
    const bool hadFocus = m_runButton->hasFocus() || m_stopButton->hasFocus();
    m_runAction->setEnabled(document && !m_path.isEmpty() && !isRunning());
    m_stopAction->setEnabled(isRunning());
    std::optional<VirtualEnvironment> environment;
    if (document)
        environment.emplace(scripts.toolchain(), document->skill());
    m_environmentAction->setEnabled(environment && environment->isNeeded());
    m_forgetAction->setEnabled(environment && !environment->addedPackages().isEmpty());
    m_withdrawAction->setEnabled(document
                                 && !scripts.consents().of(document->path()).digest.isEmpty());
    m_resumeAction->setEnabled(document && scripts.breaker().of(document->path()).isPaused());
    m_runButton->setText(
        document && !m_workbench.documents().fileDraftsAt(document->skill().folder()).isEmpty()
            ? tr("Save and run")
            : tr("Run"));
    m_runButton->setVisible(!isRunning());
    m_stopButton->setVisible(isRunning());
    if (hadFocus)
        (isRunning() ? m_stopButton : m_runButton)->setFocus();
    // An offer needs some of the output's room.
    m_output->setMinimumHeight((m_offer->isHidden() ? 8 : 6)
                               * m_output->fontMetrics().lineSpacing());
    setVisible(!m_path.isEmpty() || isRunning());
}

} // namespace sw::ui
