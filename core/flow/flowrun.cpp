#include "core/flow/flowrun.h"

#include "core/base/inputlimits.h"
#include "core/base/textrange.h"
#include "core/flow/review.h"
#include "core/run/prompt.h"
#include "core/run/runner.h"

namespace sw {
namespace {

constexpr qsizetype longestRecordedInput = 30'000;

} // namespace

FlowRun::FlowRun(FlowPlan plan, Run opened, Runner &runner)
    : ActiveRun(std::move(opened), runner.store())
    , m_plan(std::move(plan))
    , m_runner(runner)
{
    m_clock.setRunning(true);
    startLater([this] { advance(); });
}

FlowRun::~FlowRun()
{
    stopSilently();
}

void FlowRun::onStop()
{
    for (StepRecord &step : m_steps) {
        if (step.state == State::Waiting)
            step.state = State::Stopped;
    }
    recordChangedSteps();
    ActiveRun::onStop();
}

void FlowRun::recordChangedSteps()
{
    for (qsizetype i = 0; i < m_steps.size(); ++i) {
        if (m_steps[i] != m_recordedSteps[i])
            record(m_steps[i]);
    }
    m_recordedSteps = m_steps;
}

void FlowRun::advance()
{
    if (!isRunning())
        return;
    // A change in one step may unblock or skip another.
    for (bool hasChanged = true; hasChanged;)
        hasChanged =
            std::ranges::any_of(m_plan.flow.steps, std::bind_front(&FlowRun::advanceStep, this));
    m_run.elapsedMs = m_clock.elapsedMs();
    recordChangedSteps();
    if (m_running.isEmpty())
        conclude();
    else
        enterSteps();
}

void FlowRun::enterSteps()
{
    enter(Phase::RunningSteps);
    m_clock.setRunning(!std::ranges::all_of(std::as_const(m_running), &StepRun::isBlocked));
}

/// Returns whether its state changed.
bool FlowRun::advanceStep(const FlowStep &step)
{
    if (stepNamed(step.id).state != State::Waiting)
        return false;
    bool isReady = m_running.size() < limits::stepsAtOnce;
    for (const QString &id : m_plan.flow.prerequisitesOf(step)) {
        const State state = stepNamed(id).state;
        if (state == State::Failed || state == State::Skipped) {
            stepNamed(step.id).state = State::Skipped;
            stepNamed(step.id).error =
                (state == State::Failed ? tr("It needs “%1”, which failed.")
                                        : tr("It needs “%1”, which was skipped."))
                    .arg(id);
            return true;
        }
        if (state != State::Done)
            isReady = false;
    }
    if (isReady)
        begin(step);
    return isReady;
}

void FlowRun::begin(const FlowStep &step)
{
    if (m_feedback.contains(step.id)) {
        StepRequest job = m_jobs[step.id];
        job.history = m_rounds[step.id];
        job.step.input = revisionRequest(m_feedback.take(step.id));
        job.attachments.clear();
        // Parameters that take the message keep the first round's input, not the feedback.
        job.step.setup =
            withMessageAsValue(job.step.setup, m_jobs[step.id].step.input, m_plan.skills);
        launch(job);
        return;
    }
    const Result<StepRequest> job = m_inputs.jobFor(step, m_store);
    if (!job) {
        failStep(stepNamed(step.id), job.error().message, true);
        return;
    }
    m_jobs.insert(step.id, *job);
    stepNamed(step.id).fingerprint = m_inputs.fingerprintOf(*job);
    if (!reuseEarlierResult(step))
        launch(*job);
}

bool FlowRun::reuseEarlierResult(const FlowStep &step)
{
    StepRecord &now = stepNamed(step.id);
    const auto earlier = std::ranges::find(m_plan.earlier, step.id, &StepRecord::id);
    if (earlier == m_plan.earlier.end() || earlier->state != State::Done
        || earlier->fingerprint != now.fingerprint || now.rounds > 0)
        return false;
    // Copied, since the earlier run may be deleted before this one.
    const Result<QList<ScriptFile>> files = m_store.contentsOf(earlier->files);
    if (!files)
        return false;
    now = {.id = step.id,
           .state = State::Done,
           .input = earlier->input,
           .output = earlier->output,
           .runId = earlier->runId,
           .files = storeFiles(*files),
           .fingerprint = earlier->fingerprint,
           .isKept = true};
    const StepRequest &job = m_jobs[step.id];
    m_rounds[step.id] = {{{job.step.input, job.attachments}, Run::withText(now.output)}};
    return true;
}

void FlowRun::launch(const StepRequest &job)
{
    const QString id = job.step.id;
    StepRecord &step = stepNamed(id);
    step.state = State::Running;
    step.isKept = false;
    // Truncated, since each of the step's events holds the input, and many steps may take one long
    // message.
    step.input = firstCodePoints(job.step.input, longestRecordedInput);
    if (step.input.size() < job.step.input.size())
        step.input += "\n\n" + tr("[The step got all %L1 characters.]").arg(job.step.input.size());
    if (!job.step.arguments.isEmpty() && step.rounds == 0)
        step.notes.append(
            tr("Arguments: %1").arg(firstCodePoints(joinArguments(job.step.arguments), 500)));
    step.output.clear();
    ++step.rounds;
    StepRun *run = adoptJob(this, std::make_unique<StepRun>(job, m_plan, m_run.id, m_runner),
                            [this, id](const StepRun &ended) {
                                m_running.remove(id);
                                stepNamed(id).elapsedMs += ended.elapsedMs();
                                endStep(ended);
                                advance();
                            });
    m_running.insert(id, run);
    connect(run, &Job::progressed, this, [this, run, id] {
        stepNamed(id).output = run->result().output;
        m_run.add(stepNamed(id)); // Shown but not stored, since each such event has all the output.
        enterSteps();
    });
}

void FlowRun::endStep(const StepRun &ended)
{
    using End = StepResult::End;
    const StepRequest &job = ended.job();
    const StepResult &result = ended.result();
    StepRecord &step = stepNamed(job.step.id);
    step.output = result.output;
    step.runId = result.run.id;
    step.notes += result.notes;
    step.files = result.run.files() + storeFiles(result.files);
    if (result.run.lostFiles)
        m_run.lostFiles = true;
    step.usage = step.usage + result.usage;

    m_run.usage = m_run.usage + result.usage;
    if (result.scriptWasWithheld)
        m_run.scriptWasWithheld = true;
    step.state = result.end == End::Succeeded ? State::Done : State::Stopped;
    if (result.end == End::Rejected || result.end == End::Failed)
        failStep(step, result.error, result.end == End::Rejected);
    if (result.end != End::Succeeded)
        return;
    m_rounds[step.id].append({{job.step.input, job.attachments}, result.run});
    if (!job.step.reviews.isEmpty())
        endReview(job.step);
}

void FlowRun::endReview(const FlowStep &review)
{
    StepRecord &step = stepNamed(review.id);
    const ReviewVerdict verdict = readVerdict(step.output).value_or(ReviewVerdict());
    if (verdict.accepts)
        return;
    if (step.rounds >= review.rounds) {
        failStep(step,
                 tr("It did not accept “%1” by round %2, the last. %3")
                     .arg(review.reviews, QString::number(review.rounds),
                          firstCodePoints(verdict.feedback, 1000)),
                 true);
        return;
    }
    step.notes.append(tr("Sent back in round %1: %2")
                          .arg(step.rounds)
                          .arg(firstCodePoints(verdict.feedback, 1000)));
    step.state = stepNamed(review.reviews).state = State::Waiting;
    m_feedback.insert(review.reviews, verdict.feedback);
}

void FlowRun::failStep(StepRecord &step, const QString &error, bool isOutputFault)
{
    step.state = State::Failed;
    step.error = error;
    if (!isOutputFault)
        m_hasExternalFault = true;
}

void FlowRun::conclude()
{
    QStringList causes;
    QStringList skipped;
    for (const StepRecord &step : std::as_const(m_steps)) {
        if (step.state == State::Failed)
            causes.append(tr("The step “%1” failed. %2").arg(step.id, step.error));
        else if (step.state != State::Done)
            skipped.append(step.id);
    }
    if (!skipped.isEmpty())
        causes.append(tr("Not run: %1.").arg(skipped.join(", ")));

    // The answer is produced if its prerequisites are done, even if other steps failed.
    const FlowStep answer{.input = m_plan.flow.answerText()};
    if (std::ranges::all_of(m_plan.flow.prerequisitesOf(answer), [this](const QString &id) {
            return stepNamed(id).state == State::Done;
        })) {
        const Result<QString> text = m_inputs.fill(answer.input);
        if (!text)
            causes.append(tr("The answer cannot be put together. %1").arg(text.error().message));
        else
            record(TextEvent{*text});
        m_run.firstTokenMs = m_run.elapsedMs;
    }
    m_run.failedOnOutput = !causes.isEmpty() && !m_hasExternalFault;
    end(causes.isEmpty() ? AnswerStatus::Complete : AnswerStatus::Failed, causes.join(u'\n'));
}

} // namespace sw
