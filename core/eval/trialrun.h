#pragma once

#include "core/base/job.h"
#include "core/eval/evalstore.h"

namespace sw {

class Runner;

/// What an evaluation shares with the jobs that make its trials.
struct EvalState
{
    const EvalPlan plan;
    Runner &runner;
    EvalStore store;
    EvalReport report;
    qsizetype requestCount = 0;
    qsizetype requestsDone = 0;

    bool checksChoice(const TrialKey &place) const;
};

/// The requests for one trial of an evaluation, one after another. Each result is stored as it
/// comes.
class TrialRun final : public Job
{
    Q_OBJECT

public:
    enum class Task {
        Grade,  ///< The choice, the answer and the judge's grades, as far as they are missing.
        Prefer, ///< Which of the two arms' answers the judge prefers, in both orders.
    };

    TrialRun(EvalState &state, const TrialKey &place, Task task);

    /// Why the whole evaluation should end; else empty.
    const QString &fatalError() const { return m_fatalError; }

private:
    using Then = std::function<void(const Run &)>;

    const TestCase &test() const { return m_plan.cases()[m_place.caseIndex]; }
    Trial &trial() { return m_state.report.trial(m_place); }

    void grade();
    void answer(const QList<Grade> &earlier);
    QList<Grade> gradesOf(const Run &run) const;
    void judge();
    void prefer();

    void ask(RunRequest request, const Then &then);
    Result<QString> answerAt(const TrialKey &place) const;
    Result<> saveTrial() { return m_state.store.saveTrial(m_state.report, m_place); }
    void conclude(const Result<> &outcome);

    EvalState &m_state;
    const EvalPlan &m_plan;
    const TrialKey m_place;
    QString m_fatalError;
};

} // namespace sw
