#pragma once

#include "core/improve/improvement.h"
#include "ui/improve/experimentdialog.h"

class QCheckBox;
class QListWidget;

namespace sw::ui {

class RoundChart;
class WordDiffView;
class Workbench;

/// Runs an improvement, shows its rounds, and offers the result as a difference to accept.
class ImproveDialog final : public ExperimentDialog
{
    Q_OBJECT

public:
    /// If there are too few cases, `notice` says so and offers to draft more.
    static void openFor(Workbench &workbench, const Scorer &scorer, ImprovedField field,
                        const Arm &proposer, const EvalBudget &budget, Notice &notice);

    /// Puts the proposal into the draft, as one step that can be undone.
    void accept() override;

private:
    ImproveDialog(Workbench &workbench, ImprovementTask task, const EvalBudget &budget,
                  QWidget *parent);

    std::unique_ptr<Experiment> makeExperiment(bool resumes) override;
    void showProgress() override;
    void showResult() override;
    void showPlan();
    Improvement::Options options() const;
    const Improvement &improvement() const { return static_cast<Improvement &>(*m_experiment); }

    Workbench &m_workbench;
    const ImprovementTask m_task;
    QSpinBox *m_rounds;
    QCheckBox *m_shorter;
    RoundChart *m_chart;
    QListWidget *m_log;
    WordDiffView *m_text;
    QPushButton *m_accept;
};

} // namespace sw::ui
