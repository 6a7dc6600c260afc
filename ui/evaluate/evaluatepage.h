#pragma once

#include "core/base/delay.h"
#include "core/eval/evalexport.h"
#include "core/eval/evaluation.h"
#include "core/improve/scorer.h"
#include "ui/workbench/page.h"
#include "ui/workbench/workbench.h"

class QLabel;
class QProgressBar;
class QPushButton;
class QStackedLayout;
class QTabBar;

namespace sw::ui {

class ArmsBar;
class CasesPane;
class Dropdown;
class Notice;
class ResultsPane;
class SuitePane;

/// The open skill's cases, and how it fares on them against a baseline; or the same for all skills.
/// A run goes on while another skill or page is in view.
class EvaluatePage final : public Page
{
    Q_OBJECT

public:
    explicit EvaluatePage(Workbench &workbench);

    QList<QAction *> commands() const override { return m_commands; }

    /// Such as "119 graded · 1 error".
    QString statusText() const override;

    void stop() override;

    /// Makes the flow the candidate for the open skill's cases.
    void evaluateFlow(const Setup &setup);
    /// Runs the cases on the draft, against the saved skill.
    void testDraft();

signals:
    void editorRequested();

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum Tab { ResultsTab, CasesTab };

    void makeCommands();
    void layOut();
    bool isRunning() const { return m_evaluation && !m_evaluation->isFinished(); }
    void showAllSkills();
    void showThisSkill();
    bool showsAllSkills() const;
    void followSkill();
    void start();
    void resume();
    Result<EvalPlan> planOf(const Result<EvalPlan::Request> &request) const;
    Result<> begin(const EvalPlan &plan, qint64 resumedId);
    void improve();
    void measureCoverage();
    Result<Scorer> scorer() const;
    void showResults();
    void pickEarlier();
    void askToExport(ReportFormat format, const QString &filter, const QString &name);
    void confirmRemove();
    void report(const Result<> &outcome);
    void showState();

    Workbench &m_workbench;
    EvalStore &m_store;
    QStackedLayout *m_scopes;
    SuitePane *m_suite = nullptr; ///< Made when it is first shown.
    ArmsBar *m_arms;
    QTabBar *m_tabs;
    Dropdown *m_earlier;
    QLabel *m_estimate;
    QPushButton *m_run;
    QPushButton *m_resume;
    QPushButton *m_stop;
    QProgressBar *m_progress;
    Notice *m_notice;
    Notice *m_remarks;
    ResultsPane *m_results;
    CasesPane *m_cases;
    QList<QAction *> m_commands;
    QList<QAction *> m_exportCommands;
    QAction *m_runAction = nullptr;
    QAction *m_resumeAction = nullptr;
    QAction *m_improveAction = nullptr;
    QAction *m_coverageAction = nullptr;
    QAction *m_stopAction = nullptr;
    QAction *m_earlierAction = nullptr;
    QAction *m_removeAction = nullptr;
    QString m_skillPath;
    QString m_plannedRemarks; ///< Of the latest run, until the cases change.
    Delay m_reload;
    std::unique_ptr<Evaluation> m_evaluation;
};

} // namespace sw::ui
