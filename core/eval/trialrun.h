#pragma once

#include "core/base/job.h"
#include "core/eval/evalstore.h"
#include "core/eval/judging.h"
#include "core/eval/trialqueue.h"

namespace sw {

class Runner;

/// What an evaluation shares with the jobs that make its trials.
struct EvalState
{
    const EvalPlan plan;
    Runner &runner;
    EvalStore store;
    std::shared_ptr<TrialQueue> queue;
    EvalReport report;
    qsizetype requestCount = 0;
    qsizetype requestsDone = 0;
    bool judgeTakesPictures = true; ///< Until it refuses one.

    bool isRunnable(const TrialKey &place) const;
    bool checksChoice(const TrialKey &place) const;
    /// For its answers and its grades, if all goes well.
    qsizetype requestsLeft(const TrialKey &place) const;
};

/// The requests for one trial of an evaluation, one after another. Each result is stored as it
/// comes.
class TrialRun final : public Job
{
    Q_OBJECT

public:
    enum class Task {
        Grade,  ///< The choice, the answers and the judge's grades, as far as they are missing.
        Prefer, ///< Which of the two arms' answers the judge prefers, in both orders.
    };

    TrialRun(EvalState &state, const TrialKey &place, Task task);

    /// Why the whole evaluation should end; else empty.
    const QString &fatalError() const { return m_fatalError; }

private:
    using Then = std::function<void(const Run &)>;
    using Compose = std::function<JudgeQuestion(const JudgeLimits &)>;
    using Judged = std::function<void(const JudgeMaterial &, const Run &)>;

    const TestCase &test() const { return m_plan.cases()[m_place.caseIndex]; }
    Trial &trial() { return m_state.report.trial(m_place); }

    void begin();
    void answer();
    void takeTurn(const Turn &turn);
    void checkFolder(const TrialRecord &record, const QList<Check> &checks, int followUp,
                     const std::function<void()> &then);
    void keepAnswers(const QString &error = {});
    void judge(int followUp);
    void prefer();

    void consult(const Compose &compose, JudgeLimits limits, const Judged &then);
    JudgeLimits judgeLimits() const;
    QStringList secretVariables() const;
    void readAttempt(const QList<Turn> &turns, const std::function<void(const Attempt &)> &then);
    Result<QList<Turn>> storedTurns(const TrialKey &place) const;
    void ask(RunRequest request, const Then &then);
    Result<> saveTrial() { return m_state.store.saveTrial(m_state.report, m_place); }
    void conclude(const Result<> &outcome);

    EvalState &m_state;
    const EvalPlan &m_plan;
    const TrialKey m_place;
    QList<Turn> m_turns;
    QList<Grade> m_grades;
    qsizetype m_requestsLeft = 0; ///< Of those that were counted for it.
    QString m_fatalError;
};

} // namespace sw
