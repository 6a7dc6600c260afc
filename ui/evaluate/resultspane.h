#pragma once

#include "core/eval/evalstore.h"
#include "ui/workbench/workbench.h"

#include <QStackedWidget>

class QSortFilterProxyModel;
class QTableView;

namespace sw::ui {

class Notice;
class ResultsModel;
class SummaryCards;
class TrialPane;

/// Shows one evaluation of a skill, always read from the database.
class ResultsPane final : public QStackedWidget
{
    Q_OBJECT

public:
    explicit ResultsPane(Workbench &workbench);

    /// The report's id is 0 if none is shown.
    const EvalReport &report() const;
    const QList<EvalEntry> &history() const { return m_history; }

    /// Shows the evaluation `id`, or the skill's latest if `id` is 0 or was deleted.
    void showEvaluation(const QString &skillPath, qint64 id);
    void reload() { showEvaluation(m_skillPath, report().id); }

    /// The id of the running evaluation; 0 if none is running.
    void setRunning(qint64 id) { m_runningId = id; }

signals:
    void shown();
    void compareRequested(const QList<sw::Setup> &setups, const sw::Question &question);
    void failed(const QString &message);

private:
    void markIfOutdated();
    void showSelectedCase();

    Workbench &m_workbench;
    EvalStore &m_store;
    Notice *m_outdated;
    SummaryCards *m_cards;
    ResultsModel *m_model;
    QSortFilterProxyModel *m_sorted;
    QTableView *m_table;
    TrialPane *m_trial;
    QString m_skillPath;
    QList<EvalEntry> m_history;
    qint64 m_runningId = 0;
};

} // namespace sw::ui
