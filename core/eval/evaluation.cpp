#include "core/eval/evaluation.h"

#include "core/base/log.h"

namespace sw {

Result<std::unique_ptr<Evaluation>> Evaluation::start(EvalPlan plan, Runner &runner,
                                                      EvalStore store, qint64 resumedId,
                                                      std::shared_ptr<TrialQueue> queue)
{
    if (!queue)
        queue = std::make_shared<TrialQueue>(plan.options());
    if (resumedId != 0) {
        const Result<EvalReport> earlier = store.load(resumedId);
        if (!earlier)
            return fail(earlier.error());
        plan.adoptResumedOptions(earlier->repeats, earlier->isPairwise);
    }
    return store.begin(plan, resumedId)
        .and_then([&](qint64 id) { return store.load(id); })
        .map([&](EvalReport report) {
            return std::unique_ptr<Evaluation>(
                new Evaluation({std::move(plan), runner, store, queue, std::move(report)}));
        });
}

Evaluation::Evaluation(EvalState state)
    : m_state(std::move(state))
{
    queuePendingTrials();
    qCInfo(lcRun) << "Evaluation" << id() << "has" << requestCount() << "requests to send";
    startLater([this] { advance(); });
}

Evaluation::~Evaluation()
{
    stopSilently(); // Its trials use the state.
}

/// Both arms of a case go together, so that a server's changing load affects both alike.
void Evaluation::queuePendingTrials()
{
    using Winner = Preference::Winner;
    QList<TrialKey> places = m_state.report.places();
    std::ranges::stable_sort(places, {}, &TrialKey::repeat);
    for (const TrialKey &place : std::as_const(places)) {
        const Trial &trial = m_state.report.trial(place);
        if (trial.grades.isEmpty() || trial.awaitsJudge() || trial.awaitsCheck()) {
            m_state.requestCount += m_state.requestsLeft(place);
            enqueue(place, TrialRun::Task::Grade);
        }
        const Winner winner = m_state.report.cases.at(place.caseIndex)
                                  .preferences.value(place.repeat, {Winner::Neither})
                                  .winner;
        if (place.side == Side::Candidate
            && (winner == Winner::Pending || winner == Winner::Error)) {
            m_pairsLeft.append(place);
            m_state.requestCount += m_state.isRunnable(place) ? 2 : 0;
        }
    }
}

void Evaluation::enqueue(const TrialKey &place, TrialRun::Task task)
{
    ++m_tasksLeft;
    m_state.queue->jobs.enqueue(this, [this, place, task] { return startTrial(place, task); });
}

Job *Evaluation::startTrial(const TrialKey &place, TrialRun::Task task)
{
    // Trials that are under way go on, or what they have cost would be lost.
    if (const Result<> affordable = m_state.queue->checkBudget();
        !affordable && m_state.isRunnable(place)) {
        m_error = affordable.error();
        m_pairsLeft.clear();
        endTask();
        return nullptr;
    }
    TrialRun *trial = adoptJob(this, std::make_unique<TrialRun>(m_state, place, task),
                               [this](const TrialRun &ended) {
                                   emit progressed();
                                   if (isRunning() && !ended.fatalError().isEmpty()) {
                                       m_error = {ended.fatalError()};
                                       stop();
                                   }
                                   endTask();
                               });
    connect(trial, &Job::progressed, this, &Job::progressed);
    return trial;
}

void Evaluation::endTask()
{
    if (--m_tasksLeft == 0)
        startLater([this] { advance(); });
}

/// Pairs are judged once all answers are in.
void Evaluation::advance()
{
    if (m_tasksLeft == 0) {
        for (const TrialKey &place : std::exchange(m_pairsLeft, {}))
            enqueue(place, TrialRun::Task::Prefer);
    }
    if (m_tasksLeft > 0) {
        m_state.queue->jobs.start();
        return;
    }
    if (const Result<> settled = settleSkillOnlyGrades(); !settled)
        m_error = settled.error();
    finish();
}

Result<> Evaluation::settleSkillOnlyGrades()
{
    EvalReport &report = m_state.report;
    QList<bool> haveChanged;
    for (CaseResult &result : report.cases)
        haveChanged.append(result.countWhatBaselineMeets());
    Result<> saved;
    for (const TrialKey &place : report.places()) {
        if (saved && haveChanged[place.caseIndex] && !report.trial(place).grades.isEmpty())
            saved = m_state.store.saveTrial(report, place);
    }
    return saved;
}

} // namespace sw
