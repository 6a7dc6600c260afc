#include "core/eval/trialrun.h"

#include "core/base/tr.h"
#include "core/eval/judging.h"
#include "core/run/runner.h"
#include "core/run/thread.h"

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

bool EvalState::checksChoice(const TrialKey &place) const
{
    return plan.options().checksChoice && place.side == Side::Candidate
           && !plan.cases()[place.caseIndex].isNegative;
}

TrialRun::TrialRun(EvalState &state, const TrialKey &place, Task task)
    : m_state(state)
    , m_plan(state.plan)
    , m_place(place)
{
    startLater([this, task] {
        if (task == Task::Prefer)
            prefer();
        else if (trial().grades.isEmpty())
            grade();
        else
            judge();
    });
}

void TrialRun::grade()
{
    if (!hasAnythingToCheck(test(), m_plan.outputSchema())) {
        trial() = {.error = tr("This case has nothing to check. Give it a check, an "
                               "expectation or an expected output.")};
        conclude(saveTrial());
        return;
    }
    if (!m_state.checksChoice(m_place)) {
        answer({});
        return;
    }
    ask(m_plan.choiceRequest(m_place.caseIndex), [this](const Run &choice) {
        // The answer has the skill even if it was not chosen, so each layer is graded by itself.
        if (choice.status == AnswerStatus::Complete) {
            answer({gradeChoice(choice, m_plan.skill().name)});
            return;
        }
        m_state.requestCount -= m_plan.arm(m_place.side).backend->requestCount()
                                + (test().judgedExpectations().isEmpty() ? 0 : 1);
        trial() = {.runId = choice.id, .error = choice.error};
        conclude(saveTrial());
    });
}

void TrialRun::answer(const QList<Grade> &earlier)
{
    ask(m_plan.answerRequest(m_place.caseIndex, m_place.side), [this, earlier](const Run &run) {
        const bool mayHaveReadFiles = !run.rounds().isEmpty() || !run.steps().isEmpty();
        if (mayHaveReadFiles && m_plan.filesHaveChanged(m_place.side)) {
            conclude(fail(tr("A skill's files changed during the run, so it was stopped.")));
            return;
        }
        trial() = {.runId = run.id};
        if (run.isGradable())
            trial().grades = earlier + gradesOf(run);
        else
            trial().error = run.error;
        const Result<> saved = saveTrial();
        if (saved && trial().awaitsJudge()) {
            judge();
            return;
        }
        if (!test().judgedExpectations().isEmpty())
            --m_state.requestCount;
        conclude(saved);
    });
}

/// Grades that need a judge start as pending, or fail at once if the answer is empty.
QList<Grade> TrialRun::gradesOf(const Run &run) const
{
    QList<Grade> grades;
    if (test().isNegative)
        grades.append(gradeNegativeCase(run, m_plan.skillNameOf(m_place.side)));
    // The skill's schema does not apply to a negative case.
    grades += gradeByChecks(run, test().checks,
                            test().isNegative ? QJsonValue() : m_plan.outputSchema(m_place.side));
    const bool isEmpty = run.answer().trimmed().isEmpty();
    for (const QString &expectation : test().judgedExpectations()) {
        if (isEmpty)
            grades.append({expectation, Outcome::Failed, tr("There is no answer to judge.")});
        else
            grades.append({.text = expectation, .given = Outcome::Pending, .isByJudge = true});
    }
    return grades;
}

void TrialRun::judge()
{
    const Result<QString> answer = answerAt(m_place);
    if (!answer) {
        conclude(fail(answer.error()));
        return;
    }
    const Question question = gradingQuestion(test(), m_plan.question(m_place.caseIndex), *answer);
    ask(m_plan.judgeRequest(question), [this, answer = *answer](const Run &judgement) {
        trial().judgeRunId = judgement.id;
        QList<Grade> grades = readGrades(test(), answer, judgement);
        for (Grade &grade : trial().grades) {
            if (grade.isByJudge) {
                grades.first().overruled = grade.overruled;
                grade = grades.takeFirst();
            }
        }
        conclude(saveTrial());
    });
}

void TrialRun::prefer()
{
    const auto save = [this](const Preference &preference) {
        m_state.report.cases[m_place.caseIndex].preferences[m_place.repeat] = preference;
        conclude(m_state.store.savePreference(m_state.report, m_place.caseIndex, m_place.repeat));
    };
    const TrialKey baseline{m_place.caseIndex, Side::Baseline, m_place.repeat};
    if (trial().grades.isEmpty() || m_state.report.trial(baseline).grades.isEmpty()) {
        save({Winner::Error, tr("An answer is missing.")});
        return;
    }
    const Result<QString> own = answerAt(m_place);
    const Result<QString> other = answerAt(baseline);
    if (!own || !other) {
        conclude(fail(own ? other.error() : own.error()));
        return;
    }
    const auto requestWith = [this](const QString &first, const QString &second) {
        return m_plan.judgeRequest(
            preferenceQuestion(test(), m_plan.question(m_place.caseIndex), first, second));
    };
    ask(requestWith(*own, *other), [=, this](const Run &first) {
        ask(requestWith(*other, *own), [=](const Run &second) {
            save(preferenceOf(readPairVerdict({*own, *other}, first),
                              readPairVerdict({*own, *other}, second)));
        });
    });
}

void TrialRun::ask(RunRequest request, const Then &then)
{
    request.evaluationId = m_state.report.id;
    const qsizetype requests = request.arm.backend ? request.arm.backend->requestCount() : 1;
    auto started = Thread::start(m_state.runner, std::move(request));
    if (!started && started.error().code == "storage") {
        conclude(fail(started.error()));
        return;
    }
    if (!started) {
        then({.status = AnswerStatus::Failed, .error = started.error().message});
        return;
    }
    adoptJob(this, std::move(*started), [this, then, requests](const Thread &thread) {
        const ActiveRun &ended = thread.latest();
        if (!isRunning())
            return;
        if (!ended.storageError().isEmpty()) {
            conclude(fail(ended.storageError()));
        } else if (ended.run().scriptWasWithheld) {
            conclude(fail(tr("A script was not allowed to run, so the evaluation was stopped: its "
                             "answers would say nothing of the skill.")));
        } else {
            m_state.requestsDone += requests;
            then(ended.run());
            if (isRunning())
                emit progressed();
        }
    });
}

Result<QString> TrialRun::answerAt(const TrialKey &place) const
{
    return m_state.store.runs().load(m_state.report.trial(place).runId).map(&Run::answer);
}

/// Totals come from stored rows, so going on after a failure to store would only cost money.
void TrialRun::conclude(const Result<> &outcome)
{
    if (!outcome)
        m_fatalError = outcome.error().message;
    finish();
}

} // namespace sw
