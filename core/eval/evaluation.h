#pragma once

#include "core/eval/trialrun.h"

namespace sw {

/// Runs a plan, a few trials at a time, and stores each result as it comes. If it is stopped, the
/// answers that are under way stay pending.
class Evaluation final : public Job
{
    Q_OBJECT

public:
    /// With a `resumedId`, runs only the trials that are pending or ended in an error. Without a
    /// `queue` it has its own.
    static Result<std::unique_ptr<Evaluation>> start(EvalPlan plan, Runner &runner, EvalStore store,
                                                     qint64 resumedId = 0,
                                                     std::shared_ptr<TrialQueue> queue = {});
    ~Evaluation() override;

    qint64 id() const { return m_state.report.id; }
    const EvalPlan &plan() const { return m_state.plan; }
    /// Its grades so far. The stored one has the usage too.
    const EvalReport &report() const { return m_state.report; }
    qsizetype requestCount() const { return m_state.requestCount; }
    qsizetype requestsDone() const { return m_state.requestsDone; }
    /// Why it ended early, unless it was stopped.
    const QString &error() const { return m_error.message; }
    bool isOverBudget() const { return m_error.code == "budget"; }

private:
    explicit Evaluation(EvalState state);

    void queuePendingTrials();
    void enqueue(const TrialKey &place, TrialRun::Task task);
    Job *startTrial(const TrialKey &place, TrialRun::Task task);
    void endTask();
    void advance();
    Result<> settleSkillOnlyGrades();

    EvalState m_state;
    qsizetype m_tasksLeft = 0;
    QList<TrialKey> m_pairsLeft; ///< Pairwise judgements, which start once all answers are in.
    Error m_error;
};

} // namespace sw
