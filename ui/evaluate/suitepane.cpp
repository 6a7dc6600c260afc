#include "ui/evaluate/suitepane.h"

#include "core/eval/evalsummary.h"
#include "core/eval/suitestore.h"
#include "core/library/library.h"
#include "core/services/services.h"
#include "ui/evaluate/runcontrols.h"
#include "ui/evaluate/suitebar.h"
#include "ui/evaluate/suiteresults.h"
#include "ui/providers/modelchooser.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/notice.h"
#include "ui/workbench/openskills.h"

#include <QElapsedTimer>
#include <QMenu>
#include <QProgressBar>
#include <QTabBar>

namespace sw::ui {

SuitePane::SuitePane(Workbench &workbench, const Setup &setup)
    : m_workbench(workbench)
    , m_bar(new SuiteBar(workbench, setup))
    , m_estimate(named(makeLabel({}, "hint"), "suiteEstimate"))
    , m_run(makeButton({}, "runSuite", "primary"))
    , m_stop(makeButton(tr("Stop"), "stopSuite"))
    , m_headline(named(makeLabel({}, "strong"), "suiteHeadline"))
    , m_progress(named(new QProgressBar, "suiteProgress", tr("Progress")))
    , m_resume(makeButton(tr("Resume"), "resumeSuite"))
    , m_more(makeIconButton("more", tr("This run"), "suiteMenu"))
    , m_notice(new Notice("suiteNotice"))
    , m_advice(new Notice("suiteAdvice"))
    , m_results(new SuiteResults(workbench))
    , m_survey(std::bind_front(&SuitePane::takeSurvey, this))
    , m_resurvey(500ms,
                 [this] {
                     if (isVisible() && !isRunning())
                         survey();
                 })
    , m_reload(0ms, [this] { reload(); })
{
    layOut();
    connect(m_bar, &SuiteBar::scopeChanged, this, [this] {
        if (!m_waiting)
            survey();
    });
    connect(m_bar, &SuiteBar::changed, this, &SuitePane::showState);
    connect(m_run, &QPushButton::clicked, this, &SuitePane::start);
    connect(m_stop, &QPushButton::clicked, this, &SuitePane::stop);
    connect(m_resume, &QPushButton::clicked, this,
            [this] { request(m_bar->requestOf(m_results->report())); });
    connect(m_results, &SuiteResults::changed, this, &SuitePane::reload);
    connect(m_results, &SuiteResults::failed, m_notice, &Notice::tellError);
    connect(m_results, &SuiteResults::compareRequested, this, &SuitePane::compareRequested);
    connect(&workbench, &Workbench::skillsChanged, &m_resurvey, &Delay::startIfIdle);
    connect(&workbench.services().library(), &Library::filesChanged, &m_resurvey,
            &Delay::startIfIdle);
}

SuitePane::~SuitePane()
{
    m_surveyStop.request_stop();
}

void SuitePane::start()
{
    request(m_bar->request());
}

void SuitePane::stop()
{
    if (m_waiting) {
        m_waiting.reset();
        m_survey.discard();
        m_surveyStop.request_stop();
    }
    if (m_suite)
        m_suite->stop();
    showState();
}

bool SuitePane::isRunning(qint64 evaluationId) const
{
    return isRunning() && std::ranges::any_of(m_results->report().rows, [=](const SuiteRow &row) {
               return row.report.id == evaluationId;
           });
}

QString SuitePane::statusText() const
{
    if (!m_suite || m_suite->isFinished())
        return spendingText(m_results->report().spending());
    return (m_suite->isRechecking() ? tr("Running the suspects again: %L1 of %L2 requests")
                                    : tr("%L1 of %L2 requests"))
        .arg(m_suite->requestsDone())
        .arg(m_suite->requestCount());
}

void SuitePane::showEvent(QShowEvent *)
{
    if (!isRunning())
        survey();
    reload();
}

void SuitePane::layOut()
{
    attachMenu(m_more, [this](QMenu &menu) {
        menu.addAction(tr("Export Summary as Markdown…"), this,
                       [this] { askToExport(ReportFormat::Markdown, tr("Markdown (*.md)")); });
        menu.addAction(tr("Export Report as JUnit…"), this,
                       [this] { askToExport(ReportFormat::JUnit, tr("JUnit (*.xml)")); });
    });
    m_headline->setWordWrap(false);
    m_progress->setTextVisible(false);
    setLayout(column({makeHeader({makeScopeTabs(true, [this] { emit thisSkillRequested(); }),
                                  Grow{m_bar}, m_estimate, m_run, m_stop}),
                      makeHeader({m_headline, Grow{m_progress}, Stretch(), m_resume, m_more}),
                      m_notice, m_advice, Grow{m_results}},
                     0));
}

void SuitePane::survey()
{
    m_survey.discard();
    std::exchange(m_surveyStop, {}).request_stop();
    m_survey.start([stop = m_surveyStop.get_token(),
                    scope = m_waiting ? m_waiting->scope : m_bar->scope(),
                    skills = m_workbench.skills().skillSet(),
                    folder = m_workbench.services().home().commitsFolder()] {
        return surveySuite(scope, skills, folder, stop);
    });
}

void SuitePane::takeSurvey(const Survey &members)
{
    const std::optional<SuiteRequest> waiting = m_waiting;
    m_waiting.reset();
    if (!waiting || waiting->scope == m_bar->scope())
        m_members = members.value_or(QList<SuiteMember>());
    if (!members && (waiting || members.error().code != "no-cases"))
        m_notice->tellError(members.error().message);
    else if (waiting && members->isEmpty())
        m_notice->tell(
            Notice::Kind::Info,
            tr("No skill with cases has changed since %1.").arg(waiting->scope.changedSince));
    else if (waiting)
        begin(*waiting, *members);
    showState();
}

/// The skills are looked at afresh, since a file or a branch may have changed.
void SuitePane::request(const Result<SuiteRequest> &asked)
{
    ModelChooser::report(*m_notice, asked.map([](const SuiteRequest &) {}), m_workbench.services());
    if (!asked)
        return;
    m_waiting = *asked;
    survey();
    showState();
}

void SuitePane::begin(const SuiteRequest &asked, const QList<SuiteMember> &members)
{
    Services &services = m_workbench.services();
    m_suite = std::make_unique<SuiteRun>(asked, members, m_workbench.skills().skillSet(),
                                         services.runner(), services.evaluations());
    connect(m_suite.get(), &Job::progressed, &m_reload, &Delay::startIfIdle);
    connect(m_suite.get(), &Job::finished, this, [this] {
        m_notice->tell(Notice::Kind::Warning, m_suite->error());
        reload();
    });
    reload();
}

void SuitePane::reload()
{
    QElapsedTimer clock;
    clock.start();
    const bool isUnderWay = m_suite && !m_suite->isFinished();
    if (isVisible()) {
        const Result<SuiteReport> report =
            isUnderWay ? m_suite->report() : loadSuite(m_workbench.services().evaluations());
        if (!report)
            m_notice->tellError(report.error().message);
        m_results->showReport(report.value_or(SuiteReport()), isUnderWay);
    }
    showState();
    // A long table is drawn less often, so that drawing it stays a small share of the time.
    m_reload.setInterval(int(std::max<qint64>(300, 10 * clock.elapsed())));
}

void SuitePane::askToExport(ReportFormat format, const QString &filter)
{
    chooseFile(
        this, tr("Export the Report"), filter,
        [this, format](const QString &path) {
            m_notice->report(exportSuite(
                m_results->report(), m_workbench.services().evaluations().runs(), format, path));
        },
        QFileDialog::AnyFile, "skills");
}

void SuitePane::showState()
{
    const SuiteReport &shown = m_results->report();
    const bool isUnderWay = m_suite && !m_suite->isFinished();
    if (!isRunning()) {
        showWorkload(m_bar->workload(m_members), *m_run, *m_estimate);
        const qsizetype needingWork =
            m_bar->hasWorkFolder()
                ? 0
                : std::ranges::count_if(m_members, [](const SuiteMember &member) {
                      return std::ranges::any_of(member.cases, &TestCase::needsWorkFolder);
                  });
        m_advice->tell(Notice::Kind::Info,
                       needingWork == 0
                           ? QString()
                           : tr("Skills whose cases need a work folder: %L1.").arg(needingWork),
                       {{tr("Turn it on"), [this] { m_bar->turnOnWorkFolder(); }}});
    }
    m_run->setVisible(!isRunning());
    m_stop->setVisible(isRunning());
    m_resume->setVisible(!isRunning() && shown.hasWorkLeft());
    m_more->setEnabled(!isRunning() && !shown.rows.isEmpty());
    m_headline->setText(shown.rows.isEmpty()
                            ? tr("Not run yet")
                            : shown.headline() + " · "
                                  + QLocale().toString(shown.started, QLocale::ShortFormat));
    m_progress->setVisible(isRunning());
    m_progress->setMaximum(isUnderWay ? int(m_suite->requestCount()) : 0);
    m_progress->setValue(isUnderWay ? int(m_suite->requestsDone()) : 0);
    emit stateChanged();
}

} // namespace sw::ui
