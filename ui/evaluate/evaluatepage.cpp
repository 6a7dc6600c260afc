#include "ui/evaluate/evaluatepage.h"

#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/library/library.h"
#include "core/llm/providers.h"
#include "core/run/runner.h"
#include "core/services/services.h"
#include "ui/cases/casemodel.h"
#include "ui/cases/casespane.h"
#include "ui/evaluate/armsbar.h"
#include "ui/evaluate/ratecharts.h"
#include "ui/evaluate/resultspane.h"
#include "ui/evaluate/runcontrols.h"
#include "ui/evaluate/suitepane.h"
#include "ui/improve/coveragedialog.h"
#include "ui/improve/improvedialog.h"
#include "ui/providers/modelchooser.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/dropdown.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/quickpicker.h"
#include "ui/workbench/openskills.h"

#include <QElapsedTimer>
#include <QMenu>
#include <QProgressBar>
#include <QStackedLayout>
#include <QTabBar>

namespace sw::ui {

EvaluatePage::EvaluatePage(Workbench &workbench)
    : m_workbench(workbench)
    , m_store(workbench.services().evaluations())
    , m_scopes(new QStackedLayout(this))
    , m_arms(new ArmsBar(workbench))
    , m_tabs(makeTabs({tr("Results"), tr("Cases")}, "evalTabs"))
    , m_earlier(named(new Dropdown, "evaluations", tr("Runs")))
    , m_estimate(named(makeLabel({}, "hint"), "evalEstimate"))
    , m_run(makeButton({}, "runEvaluation", "primary"))
    , m_resume(makeButton(tr("Resume"), "resumeEvaluation"))
    , m_stop(makeButton(tr("Stop"), "stopEvaluation"))
    , m_progress(named(new QProgressBar, "evalProgress", tr("Progress")))
    , m_notice(new Notice("evalNotice"))
    , m_remarks(new Notice("caseRemarks"))
    , m_results(new ResultsPane(workbench))
    , m_cases(new CasesPane(workbench, std::bind_front(&ArmsBar::candidate, m_arms)))
    , m_reload(0ms, [this] { showResults(); })
{
    withRole(this, "pane");
    setFocusProxy(m_tabs);
    makeCommands();
    layOut();

    connect(m_arms, &ArmsBar::changed, this, &EvaluatePage::showState);
    connect(m_arms, &ArmsBar::failed, m_notice, &Notice::tellError);
    connect(m_results, &ResultsPane::shown, this, &EvaluatePage::showState);
    connect(m_results, &ResultsPane::failed, m_notice, &Notice::tellError);
    connect(m_results, &ResultsPane::compareRequested, this, &EvaluatePage::compareRequested);
    connect(m_cases->model, &CaseModel::changed, this, [this] {
        m_plannedRemarks.clear();
        showState();
    });
    connect(m_cases, &CasesPane::sourceRequested, this, &EvaluatePage::sourceRequested);
    connect(&workbench, &Workbench::skillsChanged, this, &EvaluatePage::followSkill);
    connect(&workbench.services().library(), &Library::filesChanged, this,
            &EvaluatePage::followSkill);
    connect(&workbench.services().providers(), &Providers::changed, m_notice, &Notice::clear);
    showState();
    followSkill();
}

QString EvaluatePage::statusText() const
{
    if (showsAllSkills())
        return m_suite->statusText();
    if (isRunning())
        return tr("%1: %2 of %3 requests")
            .arg(m_evaluation->plan().skill().name,
                 QLocale().toString(m_evaluation->requestsDone()),
                 QLocale().toString(m_evaluation->requestCount()));
    const EvalReport &shown = m_results->report();
    qsizetype graded = 0;
    for (const Side side : shown.sides())
        graded += shown.tally(side).passed + shown.tally(side).failed;
    const QString rest =
        Tally{.errors = shown.errorCount(), .pending = shown.pendingCount()}.text();
    return shown.id == 0 ? QString()
                         : tr("%L1 graded").arg(graded) + (rest.isEmpty() ? rest : " · " + rest);
}

void EvaluatePage::stop()
{
    if (isRunning())
        m_evaluation->stop();
    if (m_suite)
        m_suite->stop();
}

void EvaluatePage::evaluateFlow(const Setup &setup)
{
    showThisSkill();
    m_arms->evaluateFlow(setup);
}

void EvaluatePage::testDraft()
{
    showThisSkill();
    m_arms->useSavedBaseline();
    if (!isRunning())
        start();
}

void EvaluatePage::showEvent(QShowEvent *)
{
    followSkill();
    m_results->reload();
}

void EvaluatePage::makeCommands()
{
    m_runAction = makeAction(this, tr("&Run the Test Cases"), "runCases", tr("Ctrl+Shift+E"),
                             [this] { showsAllSkills() ? m_suite->start() : start(); });
    QAction *all =
        makeAction(this, tr("Test &All Skills"), "showAllSkills", {}, [this] { showAllSkills(); });
    m_resumeAction =
        makeAction(this, tr("Re&sume This Run"), "resumeCases", {}, [this] { resume(); });
    m_stopAction = makeAction(this, tr("S&top the Run"), "stopCases", {}, [this] { stop(); });
    m_improveAction = makeAction(this, tr("&Improve the Instructions…"), "improveInstructions", {},
                                 [this] { improve(); });
    m_coverageAction = makeAction(this, tr("Measure Covera&ge…"), "measureCoverage", {},
                                  [this] { measureCoverage(); });
    m_earlierAction = makeAction(this, tr("&Open an Earlier Run…"), "openEvaluation", {},
                                 [this] { pickEarlier(); });
    m_removeAction = makeAction(this, tr("De&lete This Run…"), "deleteEvaluation", {},
                                [this] { confirmRemove(); });
    const auto exporting = [this](const QString &text, ReportFormat format, const QString &filter,
                                  const QString &name = {}) {
        return makeAction(this, text, u"exportReport%1"_s.arg(int(format)), {},
                          [=, this] { askToExport(format, filter, name); });
    };
    m_exportCommands = {
        exporting(tr("Export Report as HTML…"), ReportFormat::Html, tr("Web page (*.html)")),
        exporting(tr("Export Report as CSV…"), ReportFormat::Csv, tr("Spreadsheet (*.csv)")),
        exporting(tr("Export Report as JUnit…"), ReportFormat::JUnit, tr("JUnit (*.xml)")),
        exporting(tr("Export Report as benchmark.json…"), ReportFormat::Benchmark,
                  tr("JSON (*.json)"), "benchmark"),
        exporting(tr("Export Summary as Markdown…"), ReportFormat::Markdown, tr("Markdown (*.md)")),
        exporting(tr("Export for skill-creator's Viewer…"), ReportFormat::Workspace, {})};
    for (const QAction *command : m_cases->commands())
        connect(command, &QAction::triggered, m_tabs, [this] {
            showThisSkill();
            m_tabs->setCurrentIndex(CasesTab);
        });
    for (const QAction *command : {m_resumeAction, m_earlierAction})
        connect(command, &QAction::triggered, this, &EvaluatePage::showThisSkill);
    m_commands = QList<QAction *>{m_runAction,      m_resumeAction,  m_stopAction, all,
                                  m_coverageAction, m_improveAction, nullptr}
                 + m_cases->commands() + QList<QAction *>{nullptr, m_earlierAction}
                 + m_exportCommands + QList{m_removeAction};
}

void EvaluatePage::layOut()
{
    QPushButton *more = makeIconButton("more", tr("This run"), "evaluationMenu");
    attachMenu(more,
               [this](QMenu &menu) { menu.addActions(m_exportCommands + QList{m_removeAction}); });
    m_resume->setToolTip(tr(
        "Sends only what is pending or failed to arrive, and cases that are new or edited since"));
    m_progress->setTextVisible(false);
    auto *panes = new QStackedWidget;
    panes->addWidget(m_results);
    panes->addWidget(m_cases);
    connect(m_tabs, &QTabBar::currentChanged, panes, &QStackedWidget::setCurrentIndex);
    QTabBar *scope = makeScopeTabs(false, [this] { showAllSkills(); });
    m_scopes->addWidget(makeFrame(
        "bare",
        column(
            {makeHeader({scope, Grow{m_arms}, m_estimate, boundTo(m_run, m_runAction),
                         boundTo(m_stop, m_stopAction)}),
             makeHeader({m_tabs, Grow{m_progress}, Stretch(), boundTo(m_resume, m_resumeAction),
                         boundTo(makeButton(tr("Coverage…"), "coverageButton"), m_coverageAction),
                         boundTo(makeButton(tr("Improve…"), "improveButton"), m_improveAction),
                         boundTo(m_earlier, m_earlierAction), more}),
             m_notice, m_remarks, Grow{panes}},
            0)));
}

void EvaluatePage::showAllSkills()
{
    if (!m_suite) {
        m_suite = new SuitePane(m_workbench, m_arms->candidate());
        m_scopes->addWidget(m_suite);
        connect(m_suite, &SuitePane::thisSkillRequested, this, &EvaluatePage::showThisSkill);
        connect(m_suite, &SuitePane::stateChanged, this, &EvaluatePage::showState);
        connect(m_suite, &SuitePane::compareRequested, this, &EvaluatePage::compareRequested);
    }
    m_scopes->setCurrentWidget(m_suite);
    showState();
}

void EvaluatePage::showThisSkill()
{
    if (!showsAllSkills())
        return;
    m_scopes->setCurrentIndex(0);
    m_results->showEvaluation(m_skillPath, 0);
}

bool EvaluatePage::showsAllSkills() const
{
    return m_scopes->currentIndex() == 1;
}

void EvaluatePage::followSkill()
{
    const SkillDocument *skill = m_workbench.skills().current();
    const QString path = skill ? skill->path() : QString();
    if (!isVisible() && path == m_skillPath)
        return;
    m_cases->model->reload();
    m_arms->refresh();
    if (path == m_skillPath)
        return;
    m_skillPath = path;
    m_notice->clear();
    m_results->showEvaluation(path, 0);
    m_tabs->setCurrentIndex(m_results->report().id == 0 ? CasesTab : ResultsTab);
}

void EvaluatePage::start()
{
    m_cases->model->reload();
    report(planOf(m_arms->request()).and_then([this](const EvalPlan &plan) {
        return begin(plan, 0);
    }));
}

void EvaluatePage::resume()
{
    m_cases->model->reload();
    const EvalReport shown = m_results->report();
    const Result<EvalPlan> plan = planOf(m_arms->requestOf(shown));
    if (!plan) {
        report(fail(plan.error()));
        return;
    }
    if (plan->fingerprint() != shown.fingerprint) {
        report(fail(tr("A skill or a provider has changed since this run, so its answers "
                       "cannot be reused. Run the cases anew.")));
        return;
    }

    const auto resumeRun = [this, plan = *plan, id = shown.id] { report(begin(plan, id)); };
    const QSet<QString> keys(plan->caseKeys().begin(), plan->caseKeys().end());
    const qsizetype outdated = std::ranges::count_if(
        shown.cases, [&](const CaseResult &result) { return !keys.contains(result.key); });
    if (outdated == 0) {
        resumeRun();
        return;
    }
    confirm(this, tr("Replace the results of changed cases?"),
            tr("Cases edited or removed since this run: %L1. Their answers and grades leave it, "
               "and the edited ones are asked again.")
                .arg(outdated),
            tr("Replace"), resumeRun);
}

Result<EvalPlan> EvaluatePage::planOf(const Result<EvalPlan::Request> &request) const
{
    return request.and_then([this](const EvalPlan::Request &valid) {
        return EvalPlan::create(valid, m_workbench.skills().skillSet(),
                                m_workbench.services().runner());
    });
}

Result<> EvaluatePage::begin(const EvalPlan &plan, qint64 resumedId)
{
    auto started = Evaluation::start(plan, m_workbench.services().runner(), m_store, resumedId);
    if (!started)
        return fail(started.error());
    m_evaluation = std::move(*started);
    m_plannedRemarks = plan.remarks().join(u' ');
    connect(m_evaluation.get(), &Evaluation::progressed, &m_reload, &Delay::startIfIdle);
    connect(m_evaluation.get(), &Evaluation::finished, this, [this] {
        m_notice->tell(m_evaluation->isOverBudget() ? Notice::Kind::Warning : Notice::Kind::Error,
                       m_evaluation->error());
        showResults();
    });
    m_results->setRunning(m_evaluation->id());
    m_results->showEvaluation(m_skillPath, m_evaluation->id());
    m_tabs->setCurrentIndex(ResultsTab);
    return {};
}

Result<Scorer> EvaluatePage::scorer() const
{
    return m_arms->request().and_then([this](const EvalPlan::Request &request) {
        return Scorer::byTestCases(request, m_workbench.skills().skillSet(),
                                   m_workbench.services().runner(), m_store);
    });
}

void EvaluatePage::improve()
{
    const Result<Scorer> ready = scorer();
    if (ready)
        ImproveDialog::openFor(m_workbench, *ready, ImprovedField::Instructions,
                               m_arms->request()->candidate, m_arms->options().budget, *m_notice);
    else
        report(fail(ready.error()));
}

void EvaluatePage::measureCoverage()
{
    report(scorer().and_then([this](const Scorer &ready) {
        return Coverage::requestCount(ready, 1).map([&](qsizetype) {
            connect(openDialog(
                        new CoverageDialog(m_workbench, ready, m_arms->options().budget, window())),
                    &QDialog::accepted, this, &EvaluatePage::editorRequested);
        });
    }));
}

void EvaluatePage::showResults()
{
    QElapsedTimer clock;
    clock.start();
    m_results->setRunning(isRunning() ? m_evaluation->id() : 0);
    if (isVisible())
        m_results->reload();
    else
        showState();
    // A long report is read less often, so that reading it stays a small share of the time.
    m_reload.setInterval(int(std::max<qint64>(300, 10 * clock.elapsed())));
}

void EvaluatePage::pickEarlier()
{
    QList<QuickPicker::Item> items;
    for (const EvalEntry &entry : m_results->history()) {
        items.prepend({QLocale().toString(entry.started, QLocale::ShortFormat), describe(entry),
                       entry.id == m_results->report().id ? tr("open") : QString(),
                       [this, id = entry.id] {
                           m_results->showEvaluation(m_skillPath, id);
                           m_tabs->setCurrentIndex(ResultsTab);
                       }});
    }
    QuickPicker::open(m_earlier, tr("Search runs"), items);
}

void EvaluatePage::askToExport(ReportFormat format, const QString &filter, const QString &name)
{
    chooseFile(
        this, tr("Export the Report"), filter,
        [this, format](const QString &path) {
            report(exportReport(m_results->report(), m_store.runs(), format, path));
        },
        format == ReportFormat::Workspace ? QFileDialog::Directory : QFileDialog::AnyFile,
        name.isEmpty() ? m_results->report().skillName : name);
}

void EvaluatePage::confirmRemove()
{
    confirm(this, tr("Delete this run?"),
            tr("Its answers and grades cannot be brought back. The cases stay."), tr("Delete"),
            [this, id = m_results->report().id] {
                report(m_store.remove(id));
                m_workbench.services().runner().pruneWorkFolders();
                m_results->reload();
            });
}

void EvaluatePage::report(const Result<> &outcome)
{
    if (outcome || outcome.error().code != "needs-work") {
        ModelChooser::report(*m_notice, outcome, m_workbench.services());
        return;
    }
    m_notice->tell(Notice::Kind::Warning, outcome.error().message,
                   {{tr("Run with a work folder"), [this] {
                         m_arms->turnOnWorkFolder();
                         start();
                     }}});
}

void EvaluatePage::showState()
{
    const SkillDocument *skill = m_workbench.skills().current();
    const CaseFile file = m_cases->model->file().value_or(CaseFile());
    const QList<TestCase> &cases = file.cases();
    if (const QString remarks = abridged(m_plannedRemarks.isEmpty()
                                             ? file.remarks(m_arms->skipsNegativeCases()).join(u' ')
                                             : m_plannedRemarks,
                                         1500);
        remarks != m_remarks->text())
        m_remarks->tell(Notice::Kind::Info, remarks);
    m_arms->suggestRepeats(cases);
    const EvalReport &shown = m_results->report();
    showWorkload(skill ? m_arms->workload(skill->skill(), cases) : Workload(), *m_run, *m_estimate);
    m_tabs->setTabText(CasesTab,
                       cases.isEmpty() ? tr("Cases") : tr("Cases (%L1)").arg(cases.size()));
    m_earlier->setCaption(shown.id == 0 ? tr("Not run yet")
                                        : QLocale().toString(shown.started, QLocale::ShortFormat));
    m_arms->setEnabled(skill);
    const bool isInRunningSuite = m_suite && m_suite->isRunning(shown.id);

    m_runAction->setEnabled(showsAllSkills() ? !m_suite->isRunning() : skill && !isRunning());
    m_resumeAction->setEnabled(!isRunning() && !isInRunningSuite && shown.hasWorkLeft());
    m_stopAction->setEnabled(isRunning() || (m_suite && m_suite->isRunning()));
    m_improveAction->setEnabled(!cases.isEmpty() && !isRunning());
    m_coverageAction->setEnabled(m_improveAction->isEnabled());
    m_earlierAction->setEnabled(shown.id != 0);
    for (QAction *command : m_exportCommands + QList{m_removeAction})
        command->setEnabled(shown.id != 0 && !showsAllSkills() && !isInRunningSuite
                            && !(isRunning() && m_evaluation->id() == shown.id));
    m_run->setVisible(!isRunning());
    m_stop->setVisible(isRunning());
    m_resume->setVisible(m_resumeAction->isEnabled());
    m_resume->setText(shown.pendingCount() > 0 ? tr("Resume") : tr("Retry the errors"));
    m_progress->setVisible(isRunning());
    if (isRunning()) {
        m_progress->setMaximum(int(m_evaluation->requestCount()));
        m_progress->setValue(int(m_evaluation->requestsDone()));
    }
    emit statusChanged();
}

} // namespace sw::ui
