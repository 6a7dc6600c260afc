#pragma once

#include "core/eval/triggertest.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QStackedWidget;
class QTableView;

namespace sw::ui {

class ChooserBar;
class Notice;
class TestControls;
class TriggerModel;
class Workbench;

/// Edits and runs the open skill's trigger cases, and uses them to improve its description.
class TriggersPane final : public QWidget
{
    Q_OBJECT

public:
    TriggersPane(Workbench &workbench, ChooserBar &chooser);

    TriggerModel *const model;

    /// In menu order.
    const QList<QAction *> &commands() const { return m_commands; }

    void followSkill();
    void stop();

signals:
    void tryRequested(const QString &request);
    void sourceRequested(const QString &path);

private:
    void makeCommands();
    void layOut();
    Result<TriggerPlan> plan();
    void run();
    void improve();
    void addTyped(bool shouldTrigger);
    void inspectSelected();
    qint64 selectedRunId() const;
    void showResults();
    void showState();
    void updateStatusNotice();
    void report(const Result<> &outcome);

    Workbench &m_workbench;
    ChooserBar &m_chooser;
    QTableView *m_table;
    QLabel *m_summary;
    QLabel *m_detail;
    Notice *m_statusNotice;
    Notice *m_notice;
    Notice *m_modelWritten;
    QStackedWidget *m_body;
    QLineEdit *m_newRequest;
    TestControls *m_controls = nullptr;
    QList<QAction *> m_commands;
    QAction *m_run = nullptr;
    QAction *m_improve = nullptr;
    QAction *m_paste = nullptr;
    QAction *m_edit = nullptr;
    QAction *m_try = nullptr;
    QAction *m_inspect = nullptr;
    QAction *m_remove = nullptr;
    QAction *m_undo = nullptr;
    QString m_skillPath;
};

} // namespace sw::ui
