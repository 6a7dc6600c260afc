#include "core/eval/trialrun.h"

#include "core/base/tr.h"
#include "core/eval/folderchecks.h"
#include "core/eval/grading.h"
#include "core/eval/trialgrades.h"
#include "core/llm/httperrors.h"
#include "core/run/runner.h"
#include "core/run/thread.h"
#include "core/sandbox/permissions.h"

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

bool needsJudgement(const Grade &grade)
{
    return grade.isByJudge
           && (grade.outcome() == Outcome::Pending || grade.outcome() == Outcome::Error);
}

} // namespace

bool EvalState::isRunnable(const TrialKey &place) const
{
    return hasAnythingToCheck(plan.cases()[place.caseIndex], plan.outputSchema());
}

bool EvalState::checksChoice(const TrialKey &place) const
{
    return plan.options().checksChoice && place.side == Side::Candidate
           && !plan.cases()[place.caseIndex].isNegative();
}

qsizetype EvalState::requestsLeft(const TrialKey &place) const
{
    const TestCase &test = plan.cases()[place.caseIndex];
    const Trial &trial = report.trial(place);
    if (!isRunnable(place))
        return 0;
    if (!trial.grades.isEmpty() && !trial.awaitsCheck())
        return test.judgementCount();
    return (checksChoice(place) ? 1 : 0)
           + plan.arm(place.side).backend->requestCount() * (1 + test.followUps.size())
           + test.judgementCount();
}

TrialRun::TrialRun(EvalState &state, const TrialKey &place, Task task)
    : m_state(state)
    , m_plan(state.plan)
    , m_place(place)
    , m_requestsLeft(task == Task::Grade       ? state.requestsLeft(place)
                     : state.isRunnable(place) ? 2
                                               : 0)
{
    startLater([this, task] {
        if (task == Task::Prefer) {
            prefer();
        } else if (trial().grades.isEmpty() || trial().awaitsCheck()) {
            begin();
        } else if (const Result<QList<Turn>> turns = storedTurns(m_place)) {
            m_turns = *turns;
            judge(int(test().followUps.size()));
        } else {
            conclude(fail(turns.error()));
        }
    });
}

void TrialRun::begin()
{
    if (!m_state.isRunnable(m_place)) {
        keepAnswers(test().problem);
        return;
    }
    if (!m_state.checksChoice(m_place)) {
        answer();
        return;
    }
    ask(m_plan.choiceRequest(m_place.caseIndex), [this](const Run &choice) {
        // The answer has the skill even if it was not chosen, so each layer is graded by itself.
        if (choice.status == AnswerStatus::Complete) {
            m_grades = {gradeChoice(choice, m_plan.skill().name)};
            answer();
            return;
        }
        m_turns = {{{}, choice}};
        keepAnswers(choice.error);
    });
}

void TrialRun::answer()
{
    ask(m_plan.answerRequest(m_place.caseIndex, m_place.side, m_turns), [this](const Run &run) {
        takeTurn({m_plan.question(m_place.caseIndex, m_turns.size()), run});
    });
}

void TrialRun::takeTurn(const Turn &turn)
{
    const Run &run = turn.run;
    const bool mayHaveReadFiles = !run.rounds().isEmpty() || !run.steps().isEmpty();
    if (mayHaveReadFiles && m_plan.filesHaveChanged(m_place.side)) {
        conclude(fail(tr("A skill's files changed during the run, so it was stopped.")));
        return;
    }
    m_turns.append(turn);
    if (!run.isGradable()) {
        keepAnswers(run.error);
        return;
    }
    const TrialGrader grader(m_plan, m_place.caseIndex, m_place.side);
    const auto goOn = [this, grader] {
        if (m_turns.size() <= test().followUps.size()) {
            answer();
            return;
        }
        const TrialRecord record = TrialRecord::of(m_turns, m_state.runner);
        m_grades += grader.ofCase(record);
        checkFolder(record, test().checks, 0, [this] { keepAnswers(); });
    };
    const int followUp = int(m_turns.size()) - 1;
    if (followUp == 0) {
        goOn();
        return;
    }
    const TrialRecord record = TrialRecord::of({turn}, m_state.runner);
    m_grades += grader.ofFollowUp(followUp, record);
    checkFolder(record, test().followUps[followUp - 1].checks, followUp, goOn);
}

void TrialRun::checkFolder(const TrialRecord &record, const QList<Check> &checks, int followUp,
                           const std::function<void()> &then)
{
    QList<Check> onFolder = checks;
    onFolder.removeIf(std::not_fn(FolderChecks::handles));
    if (onFolder.isEmpty()) {
        then();
        return;
    }
    const CaseInputs &inputs = m_plan.inputs(m_place.caseIndex);
    const FolderChecks::Context context{record, inputs.fixture, inputs.evals, m_plan.sharedSkills(),
                                        secretVariables()};
    adoptJob(this, std::make_unique<FolderChecks>(onFolder, context, m_state.runner),
             [=, this](const FolderChecks &ended) {
                 if (!isRunning())
                     return;
                 const TrialGrader grader(m_plan, m_place.caseIndex, m_place.side);
                 qsizetype next = 0;
                 for (Grade &grade : m_grades) {
                     if (grade.isOnFolder && grade.given == Outcome::Pending) {
                         grade = grader.placed(ended.grades().at(next), onFolder[next], followUp);
                         ++next;
                     }
                 }
                 then();
             });
}

/// Stores the trial, and goes on to the judge unless there is an `error`.
void TrialRun::keepAnswers(const QString &error)
{
    trial() = {.grades = error.isEmpty() ? m_grades : QList<Grade>(), .error = error};
    for (const Turn &turn : std::as_const(m_turns))
        trial().earlierRunIds.append(turn.run.id);
    if (!m_turns.isEmpty())
        trial().runId = trial().earlierRunIds.takeLast();
    if (const Result<> saved = saveTrial(); saved && trial().awaitsJudge())
        judge(int(test().followUps.size()));
    else
        conclude(saved);
}

/// Goes from the last follow-up to the first, and then to the case's own expectations.
void TrialRun::judge(int followUp)
{
    const auto isAsked = [followUp](const Grade &grade) {
        return grade.isByJudge && grade.followUp == followUp;
    };
    const auto next = [this, followUp](const Result<> &saved) {
        if (saved && followUp > 0)
            judge(followUp - 1);
        else
            conclude(saved);
    };
    QList<Grade> asked = trial().grades;
    asked.removeIf(std::not_fn(isAsked));
    if (std::ranges::none_of(asked, needsJudgement)) {
        next({});
        return;
    }
    const Judged take = [=, this](const JudgeMaterial &material, const Run &judgement) {
        if (trial().judgeRunId != 0 && !test().followUps.isEmpty())
            trial().earlierJudgeRunIds.append(trial().judgeRunId);
        trial().judgeRunId = judgement.id;
        trial().notes += material.omissions();
        trial().notes.removeDuplicates();
        QList<Grade> given = readGrades(asked, material, judgement);
        for (Grade &grade : trial().grades) {
            if (isAsked(grade))
                grade = given.takeFirst();
        }
        next(saveTrial());
    };
    readAttempt(
        followUp == 0 ? m_turns : m_turns.first(followUp + 1), [=, this](const Attempt &attempt) {
            consult(std::bind_front(gradingQuestion, test(), attempt, asked), judgeLimits(), take);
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
    const Result<QList<Turn>> ownTurns = storedTurns(m_place);
    const Result<QList<Turn>> otherTurns = storedTurns(baseline);
    if (!ownTurns || !otherTurns) {
        conclude(fail(ownTurns ? otherTurns.error() : ownTurns.error()));
        return;
    }
    const auto compare = [this](const Attempt &first, const Attempt &second,
                                const std::function<void(const Result<PairVerdict> &)> &then) {
        consult(std::bind_front(preferenceQuestion, test(), first, second), judgeLimits(),
                [then](const JudgeMaterial &material, const Run &judgement) {
                    then(readPairVerdict(material, judgement));
                });
    };
    const auto inBothOrders = [=](const Attempt &own, const Attempt &other) {
        compare(own, other, [=](const Result<PairVerdict> &first) {
            compare(other, own,
                    [=](const Result<PairVerdict> &second) { save(preferenceOf(first, second)); });
        });
    };
    readAttempt(*ownTurns, [=, this](const Attempt &own) {
        readAttempt(*otherTurns, std::bind_front(inBothOrders, own));
    });
}

/// Asks again with less, if the judge refuses the pictures or the length.
void TrialRun::consult(const Compose &compose, JudgeLimits limits, const Judged &then)
{
    constexpr qsizetype leastCharacters = 2000;
    const JudgeQuestion asked = compose(limits);
    ask(m_plan.judgeRequest(asked.question), [=, this](const Run &judgement) mutable {
        const JudgeMaterial &material = asked.material;
        const bool wasRefused =
            judgement.status == AnswerStatus::Failed && !judgement.failedOnOutput;
        const qsizetype fewer = std::min(limits.characters, material.cuttableCharacters()) / 3;
        if (wasRefused && material.hasOptionalPictures() && mentionsImages(judgement.error)) {
            limits.takesPictures = m_state.judgeTakesPictures = false;
        } else if (wasRefused && saysTooLong(judgement.error) && fewer >= leastCharacters) {
            limits.characters = fewer;
        } else {
            then(material, judgement);
            return;
        }
        consult(compose, limits, then);
    });
}

JudgeLimits TrialRun::judgeLimits() const
{
    return {.takesPictures = m_state.judgeTakesPictures,
            .protocol = m_plan.judge().provider.protocol};
}

void TrialRun::readAttempt(const QList<Turn> &turns,
                           const std::function<void(const Attempt &)> &then)
{
    const TrialRecord record = TrialRecord::of(turns, m_state.runner);
    readJudgedFiles(record, m_plan.inputs(m_place.caseIndex), m_state.runner.store(),
                    record.changes.isEmpty() ? QStringList() : secretVariables(), this,
                    [=, this](const JudgedFiles &files) {
                        if (isRunning())
                            then({record, files});
                    });
}

QStringList TrialRun::secretVariables() const
{
    QStringList names;
    for (const Skill &skill : m_plan.sharedSkills() + QList{m_plan.skill()})
        names += scriptNeedsOf(skill).variables;
    return names;
}

Result<QList<Turn>> TrialRun::storedTurns(const TrialKey &place) const
{
    QList<Turn> turns;
    for (const qint64 id : m_state.report.trial(place).runIds()) {
        const Result<Run> run = m_state.store.runs().load(id);
        if (!run)
            return fail(run.error());
        turns.append({m_plan.question(place.caseIndex, turns.size()), *run});
    }
    return turns;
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
            m_state.queue->spend(ended.run());
            m_state.requestsDone += requests;
            m_requestsLeft -= requests;
            then(ended.run());
            if (isRunning())
                emit progressed();
        }
    });
}

/// Totals come from stored rows, so going on after a failure to store would only cost money.
void TrialRun::conclude(const Result<> &outcome)
{
    if (outcome)
        m_state.requestCount -= m_requestsLeft;
    else
        m_fatalError = outcome.error().message;
    finish();
}

} // namespace sw
