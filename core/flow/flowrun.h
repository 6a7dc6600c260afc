#pragma once

#include "core/flow/stepinputs.h"

namespace sw {

/// Starts each step once its prerequisites are done. When a step fails, only its dependents are
/// skipped.
class FlowRun final : public ActiveRun
{
    Q_OBJECT

public:
    FlowRun(FlowPlan plan, Run opened, Runner &runner);
    ~FlowRun() override;

private:
    using State = StepRecord::State;

    void onStop() override;

    StepRecord &stepNamed(const QString &id) { return m_steps[m_plan.flow.indexOf(id)]; }
    void recordChangedSteps();
    void advance();
    void enterSteps();
    bool advanceStep(const FlowStep &step);
    void begin(const FlowStep &step);
    bool reuseEarlierResult(const FlowStep &step);
    void launch(const StepRequest &job);
    void endStep(const StepRun &ended);
    void endReview(const FlowStep &review);
    void failStep(StepRecord &step, const QString &error, bool isOutputFault);
    void conclude();

    const FlowPlan m_plan;
    Runner &m_runner;
    QList<StepRecord> m_steps = m_run.steps();
    QList<StepRecord> m_recordedSteps = m_steps; ///< As the stored events have them.
    const StepInputs m_inputs{m_plan, m_steps};
    QHash<QString, StepRun *> m_running;
    QHash<QString, StepRequest> m_jobs; ///< The job of each step's first round.
    QHash<QString, QString> m_feedback; ///< For a step that was sent back and has yet to start.
    QHash<QString, QList<Turn>> m_rounds;
    bool m_hasExternalFault = false;
};

} // namespace sw
