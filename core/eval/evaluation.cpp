#include "core/eval/evaluation.h"

#include "core/base/log.h"

namespace sw {

Result<std::unique_ptr<Evaluation>> Evaluation::start(EvalPlan plan, Runner &runner,
                                                      EvalStore store, qint64 resumedId)
{
    if (const Result<EvalReport> earlier = store.load(resumedId))
        plan.adoptResumedOptions(earlier->repeats, earlier->isPairwise);
    return store.begin(plan, resumedId)
        .and_then([&](qint64 id) { return store.load(id); })
        .map([&](EvalReport report) {
            return std::unique_ptr<Evaluation>(
                new Evaluation({std::move(plan), runner, store, std::move(report)}));
        });
}

Evaluation::Evaluation(EvalState state)
    : m_state(std::move(state))
    , m_queue(plan().options().jobs)
{
    queuePendingTrials();
    qCInfo(lcRun) << "Evaluation" << id() << "has" << requestCount() << "requests to send";
    connect(&m_queue, &JobQueue::drained, this, &Evaluation::startPairwiseJudging);
    startLater([this] { m_queue.start(); });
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
        const TestCase &test = plan().cases()[place.caseIndex];
        const Trial &trial = m_state.report.trial(place);
        qsizetype requests = 0;
        if (trial.grades.isEmpty())
            requests += plan().arm(place.side).backend->requestCount()
                        + (m_state.checksChoice(place) ? 1 : 0);
        if (trial.grades.isEmpty() || trial.awaitsJudge()) {
            enqueue(place, TrialRun::Task::Grade);
            requests += test.judgedExpectations().isEmpty() ? 0 : 1;
        }
        const Winner winner = m_state.report.cases.at(place.caseIndex)
                                  .preferences.value(place.repeat, {Winner::Neither})
                                  .winner;
        if (place.side == Side::Candidate
            && (winner == Winner::Pending || winner == Winner::Error)) {
            m_pairsLeft.append(place);
            requests += 2;
        }
        if (hasAnythingToCheck(test, plan().outputSchema()))
            m_state.requestCount += requests;
    }
}

void Evaluation::enqueue(const TrialKey &place, TrialRun::Task task)
{
    m_queue.enqueue(this, [this, place, task] {
        TrialRun *trial = adoptJob(this, std::make_unique<TrialRun>(m_state, place, task),
                                   [this](const TrialRun &ended) {
                                       emit progressed();
                                       if (isRunning() && !ended.fatalError().isEmpty()) {
                                           m_error = ended.fatalError();
                                           stop();
                                       }
                                   });
        connect(trial, &Job::progressed, this, &Job::progressed);
        return trial;
    });
}

void Evaluation::startPairwiseJudging()
{
    if (!isRunning())
        return;
    if (m_pairsLeft.isEmpty()) {
        finish();
        return;
    }
    for (const TrialKey &place : std::as_const(m_pairsLeft))
        enqueue(place, TrialRun::Task::Prefer);
    m_pairsLeft.clear();
    m_queue.start();
}

} // namespace sw
