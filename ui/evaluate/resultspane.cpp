#include "ui/evaluate/resultspane.h"

#include "core/compare/comparison.h"
#include "core/eval/triggerstore.h"
#include "core/services/services.h"
#include "ui/evaluate/ratecharts.h"
#include "ui/evaluate/resultsmodel.h"
#include "ui/evaluate/summarycards.h"
#include "ui/evaluate/trialpane.h"
#include "ui/widgets/notice.h"
#include "ui/widgets/tableview.h"
#include "ui/workbench/openskills.h"

#include <QSortFilterProxyModel>
#include <QSplitter>

namespace sw::ui {

ResultsPane::ResultsPane(Workbench &workbench)
    : m_workbench(workbench)
    , m_store(workbench.services().evaluations())
    , m_outdated(new Notice("outdatedResults"))
    , m_cards(new SummaryCards)
    , m_model(new ResultsModel(this))
    , m_sorted(new QSortFilterProxyModel(this))
    , m_table(named(makeTable(m_sorted, 1), "resultsTable", tr("Results")))
    , m_trial(new TrialPane(workbench))
{
    m_sorted->setSourceModel(m_model);
    m_sorted->setSortRole(ResultsModel::sortRole);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setSortingEnabled(true);
    m_table->sortByColumn(ResultsModel::Case, Qt::AscendingOrder);
    m_table->horizontalHeader()->setDefaultSectionSize(96);
    m_table->horizontalHeader()->setSectionResizeMode(ResultsModel::Case, QHeaderView::Stretch);
    m_table->setColumnWidth(ResultsModel::Change, 84);
    QSplitter *panes = makeSplitter(Qt::Horizontal, "resultPanes", {m_table, m_trial});
    panes->setSizes({440, 720});
    panes->setStretchFactor(1, 1);
    addWidget(makeEmptyState(tr("Does the skill help?"),
                             tr("Run its cases with and without it. You get both pass rates, and a "
                                "verdict if the evidence supports one.")));
    addWidget(makeFrame(
        "bare", column({m_outdated, m_cards, Grow{makeFrame("footer", column({panes}))}}, 0)));

    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &ResultsPane::showSelectedCase);
    connect(m_cards->chart, &HistoryChart::chosen, this,
            [this](qint64 id) { showEvaluation(m_skillPath, id); });
    connect(m_trial, &TrialPane::changed, this, &ResultsPane::reload);
    connect(m_trial, &TrialPane::compareRequested, this, &ResultsPane::compareRequested);
    connect(m_trial, &TrialPane::failed, this, &ResultsPane::failed);
    connect(&workbench, &Workbench::skillsChanged, this, [this] {
        if (isVisible())
            markIfOutdated();
    });
}

const EvalReport &ResultsPane::report() const
{
    return m_model->report();
}

void ResultsPane::showEvaluation(const QString &skillPath, qint64 id)
{
    m_skillPath = skillPath;
    const Result<EvalReport> loaded =
        m_store.history(skillPath).and_then([&](const QList<EvalEntry> &history) {
            m_history = history;
            if (history.isEmpty())
                return Result<EvalReport>();
            return m_store.load(
                std::ranges::count(history, id, &EvalEntry::id) > 0 ? id : history.last().id);
        });
    if (!loaded)
        emit failed(loaded.error().message);
    m_model->setReport(loaded.value_or(EvalReport()));
    setCurrentIndex(report().cases.isEmpty() ? 0 : 1);
    if (!report().cases.isEmpty()) {
        m_cards->showReport(report());
        m_cards->showHistory(m_history,
                             m_workbench.services().triggerTests().accuracies(skillPath).value_or(
                                 QMap<QDateTime, double>()),
                             report().id);
        for (const int column : {ResultsModel::Baseline, ResultsModel::Change})
            m_table->setColumnHidden(column, !report().hasBaseline());
        if (!m_table->currentIndex().isValid())
            m_table->selectRow(0);
        showSelectedCase();
    }
    markIfOutdated();
    emit shown();
}

void ResultsPane::markIfOutdated()
{
    const Result<Run> answer =
        m_store.runs().load(report().cases.value(0).trials.front().value(0).runId);
    const bool isOutdated =
        answer
        && !hasSameTexts(*answer, answer->setup, m_workbench.skills().skillSet(),
                         m_workbench.services().runner());
    m_outdated->tell(Notice::Kind::Info,
                     isOutdated ? tr("The skill has been edited since this run.") : QString());
}

void ResultsPane::showSelectedCase()
{
    if (const QModelIndex index = m_sorted->mapToSource(m_table->currentIndex()); index.isValid())
        m_trial->showCase(report(), index.row(), m_skillPath, report().id == m_runningId);
}

} // namespace sw::ui
