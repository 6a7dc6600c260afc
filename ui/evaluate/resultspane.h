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

/// One evaluation of a skill, always as the database has it.
class ResultsPane final : public QStackedWidget
{
    Q_OBJECT

public:
    explicit ResultsPane(Workbench &workbench);

    /// Its id is 0 if none is shown.
    const EvalReport &report() const;
    const QList<EvalEntry> &history() const { return m_history; }

    /// Shows that evaluation of the skill or, given 0 or one that is gone, its latest.
    void showEvaluation(const QString &skillPath, qint64 id);
    void reload() { showEvaluation(m_skillPath, report().id); }

    /// 0 if none is.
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
