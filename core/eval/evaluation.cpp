#include "core/eval/evaluation.h"

#include "core/base/tr.h"
#include "core/flow/flowrun.h"

namespace sw {
namespace {

using Winner = Preference::Winner;

/// A judge that changes its mind with the order prefers neither.
Preference preferenceOf(const Result<PairVerdict> &candidateFirst,
                        const Result<PairVerdict> &baselineFirst)
{
    if (!candidateFirst || !baselineFirst)
        return {Winner::Error, (candidateFirst ? baselineFirst : candidateFirst).error().message};
    const std::pair winners(candidateFirst->winner, baselineFirst->winner);
    Winner winner = Winner::Neither;
    if (winners == std::pair(PairVerdict::Winner::First, PairVerdict::Winner::Second))
        winner = Winner::Candidate;
    else if (winners == std::pair(PairVerdict::Winner::Second, PairVerdict::Winner::First))
        winner = Winner::Baseline;
    return {winner, Tr::tr("With the candidate as A: %1\nWith the baseline as A: %2")
                        .arg(candidateFirst->evidence, baselineFirst->evidence)};
}

} // namespace

Result<std::unique_ptr<Evaluation>> Evaluation::start(EvalPlan plan, Runner &runner,
                                                      EvalStore store, qint64 resumedId)
{
    if (const Result<EvalReport> earlier = store.load(resumedId))
        plan.widenTo(earlier->repeats, earlier->isPairwise);
    return store.begin(plan, resumedId)
        .and_then([&](qint64 id) { return store.load(id); })
        .map([&](EvalReport report) {
            return std::unique_ptr<Evaluation>(
                new Evaluation(std::move(plan), runner, store, std::move(report)));
        });
}

Evaluation::Evaluation(EvalPlan plan, Runner &runner, EvalStore store, EvalReport report)
    : m_plan(std::move(plan))
    , m_runner(runner)
    , m_store(store)
    , m_report(std::move(report))
{
    queueWhatIsLeft();
    QTimer::singleShot(0, this, &Evaluation::startMore);
}

void Evaluation::stop()
{
    if (std::exchange(m_isOver, true))
        return;
    for (ActiveRun *run : QList(m_running))
        run->stop();
    emit finished();
}

/// Both arms of a case go together, so that a server's changing mood meets both alike.
void Evaluation::queueWhatIsLeft()
{
    QList<TrialPlace> places = m_report.places();
    std::ranges::stable_sort(places, {}, &TrialPlace::repeat);
    const QList<qsizetype> forAnAnswer = m_plan.requestsForAnAnswer();
    for (const TrialPlace &place : std::as_const(places)) {
        const TestCase &test = m_plan.cases()[place.caseIndex];
        const int perRequest = hasAnythingToCheck(test, m_plan.outputSchema()) ? 1 : 0;
        const Trial &trial = m_report.trial(place);
        const bool lacksAnswer = trial.grades.isEmpty();
        if (lacksAnswer || trial.awaitsJudge()) {
            m_trialsLeft.push_back(place);
            m_requestCount += perRequest
                              * (qsizetype(lacksAnswer)
                                     * (forAnAnswer.at(int(place.side)) + int(checksChoice(place)))
                                 + qsizetype(!test.judgedExpectations().isEmpty()));
        }
        const Winner winner = m_report.cases.at(place.caseIndex)
                                  .preferences.value(place.repeat, {Winner::Neither})
                                  .winner;
        if (place.side == Side::Candidate
            && (winner == Winner::Pending || winner == Winner::Error)) {
            m_pairsLeft.push_back(place);
            m_requestCount += 2 * qsizetype(perRequest);
        }
    }
}

void Evaluation::startMore()
{
    const auto take = [this](std::deque<TrialPlace> &left) -> std::optional<TrialPlace> {
        if (m_isOver || left.empty() || m_running.size() >= m_plan.options().jobs)
            return {};
        const TrialPlace place = left.front();
        left.pop_front();
        return place;
    };
    while (const std::optional<TrialPlace> place = take(m_trialsLeft))
        m_report.trial(*place).grades.isEmpty() ? answer(*place) : judge(*place);
    while (const auto place =
               m_trialsLeft.empty() && m_answersUnderWay == 0 ? take(m_pairsLeft) : std::nullopt)
        prefer(*place);
    if (m_running.isEmpty())
        stop();
}

void Evaluation::ask(Result<AnswerPlan> plan, const Then &then)
{
    if (m_isOver)
        return;
    if (!plan)
        return then({.status = AnswerStatus::Failed, .error = plan.error().message});
    std::visit([this](auto &each) { each.evaluationId = id(); }, *plan);
    const auto *flow = std::get_if<FlowPlan>(&*plan);
    const qsizetype requests = flow ? flow->flow.requestCount() : 1;
    Result<std::unique_ptr<ActiveRun>> started = startAnswer(*plan, m_runner);
    if (!started)
        return require(fail(started.error()));
    ActiveRun *run = m_running.emplace_back(started->release());
    run->setParent(this);
    connect(run, &ActiveRun::finished, this, [this, run, then, requests] {
        m_running.removeOne(run);
        run->deleteLater();
        if (!run->storageError().isEmpty())
            require(fail(run->storageError()));
        if (run->run().lackedScript)
            require(fail(tr("A script was not allowed to run, so the evaluation was stopped: its "
                            "answers would say nothing of the skill.")));
        if (m_isOver)
            return;
        m_requestsDone += requests;
        then(run->run());
        emit progressed();
        startMore();
    });
}

void Evaluation::answer(const TrialPlace &place)
{
    const TestCase &test = m_plan.cases()[place.caseIndex];
    if (!hasAnythingToCheck(test, m_plan.outputSchema())) {
        m_report.trial(place) = {.error = tr("This case has nothing to check. Give it a check, an "
                                             "expectation or an expected output.")};
        return require(m_store.saveTrial(m_report, place));
    }
    ++m_answersUnderWay;
    if (!checksChoice(place))
        return answerAfter(place, {});
    ask(m_plan.planChoiceFor(place.caseIndex), [this, place, &test](const Run &choice) {
        if (choice.status == AnswerStatus::Complete)
            return answerAfter(place, {gradeChoice(choice, m_plan.skill().name)});
        --m_answersUnderWay;
        m_requestCount -= m_plan.requestsForAnAnswer().at(int(place.side))
                          + (test.judgedExpectations().isEmpty() ? 0 : 1);
        m_report.trial(place) = {.runId = choice.id, .error = choice.error};
        require(m_store.saveTrial(m_report, place));
    });
}

bool Evaluation::checksChoice(const TrialPlace &place) const
{
    return m_plan.options().checksChoice && place.side == Side::Candidate
           && !m_plan.cases()[place.caseIndex].isNegative;
}

/// The answer has the skill whether or not it was chosen, so that each layer is graded by itself.
void Evaluation::answerAfter(const TrialPlace &place, const QList<Grade> &earlier)
{
    const TestCase &test = m_plan.cases()[place.caseIndex];
    ask(m_plan.planAnswer(place.caseIndex, place.side), [this, place, &test,
                                                         earlier](const Run &run) {
        --m_answersUnderWay;
        if ((!run.rounds.isEmpty() || !run.steps.isEmpty()) && m_plan.filesHaveChanged(place.side))
            return require(fail(tr("A skill's files changed during the run, so it was stopped.")));
        Trial &trial = m_report.trial(place) = {.runId = run.id};
        if (run.isGradable())
            trial.grades = earlier + gradesOf(run, place);
        else
            trial.error = run.error;
        require(m_store.saveTrial(m_report, place));
        if (trial.awaitsJudge())
            judge(place);
        else if (!test.judgedExpectations().isEmpty())
            --m_requestCount;
    });
}

/// Those that need a judge are pending, unless there is no answer to show it.
QList<Grade> Evaluation::gradesOf(const Run &run, const TrialPlace &place) const
{
    const TestCase &test = m_plan.cases()[place.caseIndex];
    QList<Grade> grades;
    if (test.isNegative)
        grades.append(gradeRestraint(run, m_plan.skillNameOf(place.side)));
    // The skill's schema is not for answers that should do without the skill.
    grades += gradeByChecks(run, test.checks,
                            test.isNegative ? QJsonValue() : m_plan.outputSchema(place.side));
    const bool isEmpty = run.answer().trimmed().isEmpty();
    for (const QString &expectation : test.judgedExpectations()) {
        if (isEmpty)
            grades.append({expectation, Outcome::Failed, tr("There is no answer to judge.")});
        else
            grades.append({.text = expectation, .given = Outcome::Pending, .isByJudge = true});
    }
    return grades;
}

void Evaluation::judge(const TrialPlace &place)
{
    const TestCase &test = m_plan.cases()[place.caseIndex];
    const QString answer = answerAt(place);
    const Question question = gradingQuestion(test, m_plan.question(place.caseIndex), answer);
    ask(m_plan.planJudgement(question), [this, place, &test, answer](const Run &judgement) {
        Trial &trial = m_report.trial(place);
        trial.judgeRunId = judgement.id;
        QList<Grade> grades = readGrades(test, answer, judgement);
        for (Grade &grade : trial.grades) {
            if (grade.isByJudge) {
                grades.first().overruled = grade.overruled;
                grade = grades.takeFirst();
            }
        }
        require(m_store.saveTrial(m_report, place));
    });
}

void Evaluation::prefer(const TrialPlace &place)
{
    const TrialPlace other{place.caseIndex, Side::Baseline, place.repeat};
    const auto save = [this, place](const Preference &preference) {
        m_report.cases[place.caseIndex].preferences[place.repeat] = preference;
        require(m_store.savePreference(m_report, place.caseIndex, place.repeat));
    };
    if (m_report.trial(place).grades.isEmpty() || m_report.trial(other).grades.isEmpty())
        return save({Winner::Error, tr("An answer is missing.")});
    const QString own = answerAt(place);
    const QString others = answerAt(other);
    const auto planWith = [this, place](const QString &first, const QString &second) {
        return m_plan.planJudgement(preferenceQuestion(
            m_plan.cases()[place.caseIndex], m_plan.question(place.caseIndex), first, second));
    };
    ask(planWith(own, others), [=, this](const Run &first) {
        ask(planWith(others, own), [=](const Run &second) {
            save(preferenceOf(readPairVerdict({own, others}, first),
                              readPairVerdict({own, others}, second)));
        });
    });
}

QString Evaluation::answerAt(const TrialPlace &place)
{
    const Result<Run> run = m_store.runs().load(m_report.trial(place).runId);
    require(run.map([](const Run &) {}));
    return run ? run->answer() : QString();
}

/// Totals come from stored rows, so going on without them would only cost money.
void Evaluation::require(const Result<> &stored)
{
    if (stored || m_isOver)
        return;
    m_error = stored.error().message;
    stop();
}

} // namespace sw
