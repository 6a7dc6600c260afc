#include "ui/routing/overlappane.h"

#include "core/base/textrange.h"
#include "core/eval/evalsummary.h"
#include "core/eval/triggerstore.h"
#include "core/route/router.h"
#include "core/run/offers.h"
#include "core/services/services.h"
#include "ui/routing/chooserbar.h"
#include "ui/routing/confusionmodel.h"
#include "ui/routing/testcontrols.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/tableview.h"
#include "ui/workbench/openskills.h"
#include "ui/workbench/workbench.h"

#include <QListWidget>
#include <QSplitter>
#include <QStackedWidget>
#include <QStandardItemModel>

namespace sw::ui {

OverlapPane::OverlapPane(Workbench &workbench, ChooserBar &chooser)
    : runAction(makeAction(this, tr("Run the &Library's Trigger Cases"), "runLibraryTriggers", {},
                           [this] { run(); }))
    , m_workbench(workbench)
    , m_chooser(chooser)
    , m_controls(new TestControls(workbench.services().runner(), runAction))
    , m_summary(named(makeLabel({}, "title"), "librarySummary"))
    , m_detail(makeLabel({}, "hint"))
    , m_notice(new Notice("rivalsNotice"))
    , m_confusion(new ConfusionModel(this))
    , m_matrix(named(makeTable(m_confusion, 1), "confusion", tr("Who took whose requests")))
    , m_matrixBody(new QStackedWidget)
    , m_cellTitle(named(makeLabel({}, "strong"), "cellTitle"))
    , m_cellRequests(named(new QListWidget, "cellRequests", tr("The requests of this cell")))
    , m_overlaps(new QStandardItemModel(this))
    , m_overlapBody(new QStackedWidget)
    , m_job(std::bind_front(&OverlapPane::showSurvey, this))
{
    QSplitter *panes =
        makeSplitter(Qt::Vertical, "rivalPanes", {makeMatrixSide(), makeOverlapSide()});
    panes->setSizes({540, 160});

    setLayout(column(
        {makeFrame("header",
                   column({row({Grow{column({m_summary, m_detail}, 2)}, m_controls}), m_notice},
                          gap, padding)),
         Grow{panes}},
        0));

    connect(m_controls, &TestControls::finished, this, [this] {
        if (const Result<> stored = m_workbench.services().triggerTests().save(*m_controls->test());
            !stored)
            m_notice->tellError(stored.error().message);
    });
    connect(m_controls, &TestControls::progressed, this, &OverlapPane::showResults);
    connect(&chooser, &ChooserBar::changed, this,
            [this] { m_controls->setCaption(m_chooser.runCaption(m_survey.cases.size())); });
    connect(&workbench.services().router(), &Router::changed, this, &OverlapPane::survey);
    connect(&workbench, &Workbench::skillsChanged, this, &OverlapPane::survey);
}

void OverlapPane::stop()
{
    m_runsAfterSurvey = false;
    m_controls->stop();
}

void OverlapPane::showEvent(QShowEvent *)
{
    if (m_summary->text().isEmpty())
        showResults();
    survey();
}

QWidget *OverlapPane::makeMatrixSide()
{
    m_matrix->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_matrix->setSelectionMode(QAbstractItemView::SingleSelection);
    m_matrix->setShowGrid(true);
    m_matrix->verticalHeader()->show();
    m_matrix->verticalHeader()->setMaximumWidth(200);
    m_matrix->verticalHeader()->setTextElideMode(Qt::ElideRight);
    m_matrix->verticalHeader()->setHighlightSections(false);
    m_matrix->horizontalHeader()->setDefaultSectionSize(128);
    m_cellRequests->setMaximumHeight(4 * fontMetrics().lineSpacing() + 3 * gap);
    m_cellRequests->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_cellRequests->setToolTip(tr("Open one to see its ranking"));
    connect(m_matrix->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &OverlapPane::showCell);
    connect(m_cellRequests, &QListWidget::itemActivated, this, [this](const QListWidgetItem *item) {
        emit tryRequested(item->data(Qt::UserRole).toString());
    });

    m_matrixBody->addWidget(
        makeEmptyState(tr("Who takes whose requests?"),
                       tr("Run the trigger cases of every skill. Each row is a skill that should "
                          "be chosen, and each column the one that was.")));
    m_matrixBody->addWidget(makeFrame(
        "bare", column({Grow{m_matrix}, column({m_cellTitle, m_cellRequests}, 4, padding)}, 0)));
    return m_matrixBody;
}

QWidget *OverlapPane::makeOverlapSide()
{
    m_overlaps->setHorizontalHeaderLabels(
        {tr("Overlapping descriptions"), tr("With"), tr("Alike"), tr("Words that both have")});
    QTableView *table = named(makeTable(m_overlaps, 1), "overlaps", tr("Overlapping descriptions"));
    table->horizontalHeader()->setDefaultSectionSize(240);
    table->setColumnWidth(2, 70);
    table->horizontalHeader()->setStretchLastSection(true);
    connect(table, &QTableView::activated, this, [this](const QModelIndex &index) {
        const QString name = index.siblingAtColumn(index.column() == 1 ? 1 : 0).data().toString();
        if (const Result<QString> path = m_workbench.catalog().locateByName(name, {}))
            m_workbench.skills().open(*path);
    });
    m_overlapBody->addWidget(makeEmptyState(
        tr("No descriptions overlap"),
        tr("Skills that describe themselves in much the same words would be listed here.")));
    m_overlapBody->addWidget(table);
    return m_overlapBody;
}

void OverlapPane::survey()
{
    if (!isVisible() && !m_runsAfterSurvey)
        return;
    m_job.start([skills = m_workbench.skills().skillSet(),
                 index = m_workbench.services().router().index()] {
        const RouteRequest request = routeRequestFor({}, skills);
        Survey found{.overlaps =
                         overlappingSkills(index.with(request.drafts), request.options.isEligible)};
        found.cases = libraryTriggerCases(skills, found.problems);
        return found;
    });
}

void OverlapPane::showSurvey(const Survey &survey)
{
    const bool overlapsChanged = survey.overlaps != m_survey.overlaps;
    m_survey = survey;
    if (overlapsChanged) {
        m_overlaps->setRowCount(0);
        for (const Overlap &overlap : survey.overlaps)
            m_overlaps->appendRow(makeRow({overlap.first, overlap.second,
                                           percentText(std::min(overlap.share + 1e-9, 1.0)),
                                           overlap.words.join(", ")}));
    }
    m_overlapBody->setCurrentIndex(survey.overlaps.isEmpty() ? 0 : 1);
    m_controls->setCaption(m_chooser.runCaption(survey.cases.size()));
    m_notice->tell(Notice::Kind::Warning, survey.problems.mid(0, 3).join(u'\n'));
    if (!m_runsAfterSurvey)
        return;
    m_runsAfterSurvey = false;
    const Result<> started = m_chooser.plan().and_then([&](TriggerPlan plan) {
        plan.cases = survey.cases;
        return m_controls->start(plan);
    });
    if (!started)
        m_chooser.showError(*m_notice, started.error());
}

/// Rereads the cases on a worker thread first; showSurvey() then starts the test.
void OverlapPane::run()
{
    m_runsAfterSurvey = true;
    m_job.discard();
    survey();
}

void OverlapPane::showResults()
{
    const TriggerReport report = m_controls->test() ? m_controls->test()->report()
                                                    : m_workbench.services()
                                                          .triggerTests()
                                                          .latest(TriggerStore::wholeLibrary)
                                                          .value_or(TriggerReport());
    runAction->setEnabled(!m_controls->isRunning());
    m_summary->setText(report.results.isEmpty() ? tr("Not run yet") : report.summary());
    QStringList details = {tr("Every request that should trigger a skill of the library")};
    if (!report.results.isEmpty())
        details.first() += " · "
                           + (report.model.isEmpty() ? tr("by the ranking alone")
                                                     : tr("chosen by %1").arg(report.model))
                           + " · " + QLocale().toString(report.started, QLocale::ShortFormat);
    if (const auto faulty = std::ranges::find_if(
            report.results, [](const TriggerResult &result) { return result.tally().errors > 0; });
        faulty != report.results.end())
        details.append(faulty->diagnosis());
    m_detail->setText((details + report.notes).join(u'\n'));
    const auto selected = m_confusion->namesAt(m_matrix->currentIndex());
    m_confusion->setReport(report);
    m_matrixBody->setCurrentIndex(m_confusion->rowCount() > 0 ? 1 : 0);
    m_matrix->setCurrentIndex(m_matrix->hasFocus() ? m_confusion->cellOf(selected)
                                                   : m_confusion->worstCell());
}

void OverlapPane::showCell(const QModelIndex &index)
{
    m_cellRequests->clear();
    m_cellTitle->setText(index.isValid() ? m_confusion->titleOf(index) : QString());
    if (!index.isValid())
        return;
    for (const QString &request : m_confusion->requestsAt(index)) {
        auto *item =
            new QListWidgetItem(firstCodePoints(request, 300).simplified(), m_cellRequests);
        item->setData(Qt::UserRole, request);
    }
}

} // namespace sw::ui
