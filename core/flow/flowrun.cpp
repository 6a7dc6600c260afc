#include "core/flow/flowrun.h"

#include "core/base/inputlimits.h"
#include "core/base/textrange.h"
#include "core/flow/review.h"

namespace sw {
namespace {

constexpr qsizetype longestRecordedInput = 30'000;

Run beginningOf(const FlowPlan &plan)
{
    Run run{.setup = plan.setup, .notes = plan.notes, .flowHash = plan.hash};
    QStringList providers;
    QStringList models;
    for (const FlowStep &step : plan.flow.steps) {
        run.steps.append({step.id});
        if (!step.isScript()) {
            providers.append(plan.providers[step.id].name);
            models.append(step.setup.model);
        }
        for (const auto &[skill, choice, isDraft] : plan.skills.resolveOrEmpty(step.setup)) {
            if (std::ranges::count(run.skills, skill.path, &UsedSkill::path) == 0)
                run.skills.append(
                    {skill.name, skill.version, skill.contentHash(), isDraft, skill.path});
        }
    }
    providers.removeDuplicates();
    models.removeDuplicates();
    run.provider = providers.join(", ");
    run.model = models.join(", ");
    return run;
}

} // namespace

Result<std::unique_ptr<ActiveRun>> startAnswer(const AnswerPlan &plan, Runner &runner)
{
    const auto *flow = std::get_if<FlowPlan>(&plan);
    if (!flow)
        return runner.start(std::get<RunPlan>(plan));
    return runner.open(beginningOf(*flow), flow->evaluationId).map([&](const Run &stored) {
        return std::unique_ptr<ActiveRun>(std::make_unique<FlowRun>(*flow, stored, runner));
    });
}

FlowRun::FlowRun(FlowPlan plan, Run stored, Runner &runner)
    : ActiveRun(std::move(stored), runner.store())
    , m_plan(std::move(plan))
    , m_runner(runner)
{
    m_run.usage = Usage{.cost = 0};
    m_clock.setRunning(true);
    QTimer::singleShot(0, this, &FlowRun::advance);
}

FlowRun::~FlowRun()
{
    blockSignals(true); // Its owner may be half destroyed.
    stop();
}

void FlowRun::stop()
{
    if (isOver() || std::exchange(m_isStopping, true))
        return;
    for (StepRun *step : m_running.values())
        step->stop();
    for (StepRecord &step : m_run.steps)
        step.state = step.state == State::Waiting ? State::Stopped : step.state;
    m_run.elapsedMs = m_clock.elapsedMs();
    end(AnswerStatus::Stopped, tr("Stopped."));
}

void FlowRun::advance()
{
    if (isOver() || m_isStopping)
        return;
    while (std::ranges::any_of(m_plan.flow.steps, std::bind_front(&FlowRun::advanceStep, this))) {
    }
    m_run.files = filesOf(m_run.steps);
    m_run.elapsedMs = m_clock.elapsedMs();
    if (m_running.isEmpty())
        return conclude();
    storeSoon();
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
    if (record(step.id).state != State::Waiting)
        return false;
    bool isReady = m_running.size() < limits::stepsAtOnce;
    for (const QString &id : m_plan.flow.prerequisitesOf(step)) {
        const State state = record(id).state;
        if (state == State::Failed || state == State::Skipped) {
            record(step.id).state = State::Skipped;
            record(step.id).error =
                (state == State::Failed ? tr("It needs “%1”, which failed.")
                                        : tr("It needs “%1”, which was skipped."))
                    .arg(id);
            return true;
        }
        isReady &= state == State::Done;
    }
    if (isReady)
        begin(step);
    return isReady;
}

void FlowRun::begin(const FlowStep &step)
{
    if (m_feedback.contains(step.id)) {
        StepJob job = m_jobs[step.id];
        job.history = m_rounds[step.id];
        job.step.input = revisionRequest(m_feedback.take(step.id));
        job.attachments.clear();
        // What took the message is still about the first one.
        job.step.setup =
            withMessageAsValue(job.step.setup, m_jobs[step.id].step.input, m_plan.skills);
        return launch(job);
    }
    const Result<StepJob> job = m_inputs.jobFor(step, m_store);
    if (!job)
        return failStep(record(step.id), job.error().message, true);
    m_jobs.insert(step.id, *job);
    record(step.id).fingerprint = m_inputs.fingerprintOf(*job);
    if (!keepEarlier(step))
        launch(*job);
}

bool FlowRun::keepEarlier(const FlowStep &step)
{
    StepRecord &now = record(step.id);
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
           .files = keepFiles(*files),
           .fingerprint = earlier->fingerprint,
           .isKept = true};
    const StepJob &job = m_jobs[step.id];
    m_rounds[step.id] = {{{job.step.input, job.attachments}, {.text = now.output}}};
    return true;
}

void FlowRun::launch(const StepJob &job)
{
    const QString id = job.step.id;
    StepRecord &step = record(id);
    step.state = State::Running;
    step.isKept = false;
    // The record is rewritten whole as the flow goes on, and many steps may take one long message.
    step.input = firstCodePoints(job.step.input, longestRecordedInput);
    if (step.input.size() < job.step.input.size())
        step.input += "\n\n" + tr("[The step got all %L1 characters.]").arg(job.step.input.size());
    if (!job.step.arguments.isEmpty() && step.rounds == 0)
        step.notes.append(
            tr("Arguments: %1").arg(firstCodePoints(joinArguments(job.step.arguments), 500)));
    step.output.clear();
    ++step.rounds;
    StepRun *run = m_running[id] = new StepRun(job, m_plan, m_run.id, m_runner, this);
    connect(run, &StepRun::progressed, this, [this, run, id] {
        record(id).output = run->result().output;
        enterSteps();
    });
    connect(run, &StepRun::finished, this, [this, run, id] {
        m_running.take(id)->deleteLater();
        record(id).elapsedMs += run->elapsedMs();
        endStep(*run);
        advance();
    });
}

void FlowRun::endStep(const StepRun &ended)
{
    using End = StepResult::End;
    const StepJob &job = ended.job();
    const StepResult &result = ended.result();
    StepRecord &step = record(job.step.id);
    step.output = result.output;
    step.runId = result.run.id;
    step.notes += result.notes;
    step.files = result.run.files + keepFiles(result.files);
    m_run.lostFiles |= result.run.lostFiles;
    step.usage = step.usage + result.usage;

    m_run.usage = m_run.usage + result.usage;
    m_run.lackedScript |= result.lackedScript;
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
    StepRecord &step = record(review.id);
    const ReviewVerdict verdict = readVerdict(step.output).value_or(ReviewVerdict());
    if (verdict.accepts)
        return;
    if (step.rounds >= review.rounds)
        return failStep(step,
                        tr("It did not accept “%1” by round %2, the last. %3")
                            .arg(review.reviews, QString::number(review.rounds),
                                 firstCodePoints(verdict.feedback, 1000)),
                        true);
    step.notes.append(tr("Sent back in round %1: %2")
                          .arg(step.rounds)
                          .arg(firstCodePoints(verdict.feedback, 1000)));
    step.state = record(review.reviews).state = State::Waiting;
    m_feedback.insert(review.reviews, verdict.feedback);
}

void FlowRun::failStep(StepRecord &step, const QString &error, bool isOwnFault)
{
    step.state = State::Failed;
    step.error = error;
    m_hasOtherFault |= !isOwnFault;
}

void FlowRun::conclude()
{
    QStringList causes;
    QStringList skipped;
    for (const StepRecord &step : std::as_const(m_run.steps)) {
        if (step.state == State::Failed)
            causes.append(tr("The step “%1” failed. %2").arg(step.id, step.error));
        else if (step.state != State::Done)
            skipped.append(step.id);
    }
    if (!skipped.isEmpty())
        causes.append(tr("Not run: %1.").arg(skipped.join(", ")));

    // The answer stands if all that it needs is there, whatever became of other steps.
    const FlowStep answer{.input = m_plan.flow.answerText()};
    if (std::ranges::all_of(m_plan.flow.prerequisitesOf(answer), [this](const QString &id) {
            return record(id).state == State::Done;
        })) {
        const Result<QString> text = m_inputs.fill(answer.input);
        if (!text)
            causes.append(tr("The answer cannot be put together. %1").arg(text.error().message));
        m_run.text = text.value_or(QString());
        m_run.firstTokenMs = m_run.elapsedMs;
        emit textAdded(m_run.text);
    }
    m_run.failedOnOutput = !causes.isEmpty() && !m_hasOtherFault;
    end(causes.isEmpty() ? AnswerStatus::Complete : AnswerStatus::Failed, causes.join(u'\n'));
}

} // namespace sw
