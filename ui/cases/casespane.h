#pragma once

#include "core/cases/testcase.h"
#include "core/run/activerun.h"
#include "ui/workbench/workbench.h"

#include <QFrame>

class QStackedWidget;
class QTableView;

namespace sw::ui {

class CaseDialog;
class CaseModel;
class Notice;

/// The open skill's cases in a table, and the ways to get more.
class CasesPane final : public QFrame
{
    Q_OBJECT

public:
    /// `drafter` gives the Setup whose model drafts cases.
    CasesPane(Workbench &workbench, std::function<Setup()> drafter);

    CaseModel *const model;

    /// In menu order.
    const QList<QAction *> &commands() const { return m_commands; }

signals:
    /// The case file cannot be read, and the user wants to fix it in the editor.
    void sourceRequested(const QString &path);

private:
    void makeCommands();

    void addOne();
    void edit(int row);
    CaseDialog *editRow(int row);
    void importFrom(const QString &path);
    void add(const Result<QList<TestCase>> &cases);
    void takeExamples();
    void draft();
    void offerDrafts(const QList<TestCase> &drafts);
    void removeSelected();
    void report(const Result<> &outcome, const QString &done = {});
    void showState();

    Workbench &m_workbench;
    const std::function<Setup()> m_drafter;
    QTableView *m_table;
    QStackedWidget *m_body;
    Notice *m_notice;
    Notice *m_modelWritten;
    Notice *m_fileNotice;
    QList<QAction *> m_commands;
    QList<QAction *> m_addActions;
    QAction *m_edit = nullptr;
    QAction *m_copy = nullptr;
    QAction *m_remove = nullptr;
    QAction *m_undo = nullptr;
    std::unique_ptr<ActiveRun> m_drafting;
};

} // namespace sw::ui
