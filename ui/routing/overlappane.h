#pragma once

#include "core/base/latestjob.h"
#include "core/eval/triggertest.h"
#include "core/route/overlap.h"

#include <QWidget>

class QLabel;
class QListWidget;
class QStackedWidget;
class QStandardItemModel;
class QTableView;

namespace sw::ui {

class ChooserBar;
class ConfusionModel;
class Notice;
class TestControls;
class Workbench;

/// Routing across the whole library: a confusion matrix, and the descriptions that overlap.
class OverlapPane final : public QWidget
{
    Q_OBJECT

public:
    OverlapPane(Workbench &workbench, ChooserBar &chooser);

    QAction *const runAction;

    void stop();

signals:
    void tryRequested(const QString &request);

protected:
    void showEvent(QShowEvent *event) override;

private:
    struct Survey
    {
        QList<TriggerResult> cases;
        QStringList problems;
        QList<Overlap> overlaps;
    };

    QWidget *makeMatrixSide();
    QWidget *makeOverlapSide();
    void survey();
    void showSurvey(const Survey &survey);
    void run();
    void showResults();
    void showCell(const QModelIndex &index);

    Workbench &m_workbench;
    ChooserBar &m_chooser;
    TestControls *m_controls;
    QLabel *m_summary;
    QLabel *m_detail;
    Notice *m_notice;
    ConfusionModel *m_confusion;
    QTableView *m_matrix;
    QStackedWidget *m_matrixBody;
    QLabel *m_cellTitle;
    QListWidget *m_cellRequests;
    QStandardItemModel *m_overlaps;
    QStackedWidget *m_overlapBody;
    Survey m_survey;
    bool m_runsAfterSurvey = false;
    LatestJob<Survey> m_job;
};

} // namespace sw::ui
