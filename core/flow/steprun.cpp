#include "core/flow/steprun.h"

#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/flow/review.h"
#include "core/lint/textchecks.h"
#include "core/run/runner.h"

namespace sw {

StepRun::StepRun(StepRequest job, const FlowPlan &plan, qint64 flowRunId, Runner &runner)
    : m_job(std::move(job))
    , m_plan(plan)
    , m_flowRunId(flowRunId)
    , m_runner(runner)
{
    m_clock.setRunning(true);
    startLater([this] {
        if (m_job.step.isScript())
            startScript();
        else
            startModel();
    });
}

void StepRun::onStop()
{
    finishWith(End::Stopped);
}

void StepRun::startScript()
{
    const FlowStep &step = m_job.step;
    ScriptCall call{m_plan.skills.loadOrEmpty(step.setup.skills.first()),
                    step.script,
                    step.arguments,
                    step.input.toUtf8(),
                    asScriptFiles(m_job.attachments),
                    ScriptCall::Caller::Flow};
    for (const ScriptFile &file : m_job.files)
        putFile(call.files, file);
    if (step.timeoutSeconds)
        call.timeout = std::chrono::seconds(*step.timeoutSeconds);
    call.isTest = m_plan.isTest;
    m_script = new ScriptRun(m_runner.scripts(), call, this);
    connect(m_script, &ScriptRun::printed, this, [this] {
        m_result.output = withKeysReplaced(m_script->latestOutput());
        emit progressed();
    });
    connect(m_script, &ScriptRun::consentAwaited, this, [this] {
        setBlocked(true);
        emit progressed();
    });
    connect(m_script, &ScriptRun::started, this, [this] {
        setBlocked(false);
        emit progressed();
    });
    connect(m_script, &ScriptRun::retrying, this,
            [this](const QString &notice) { m_result.notes.append(notice); });
    connect(m_script, &ScriptRun::finished, this, &StepRun::takeScript);
}

void StepRun::takeScript()
{
    const ScriptOutcome &outcome = m_script->outcome();
    m_result.output = withKeysReplaced(outcome.output); // It may go to a model.
    while (m_result.output.endsWith(u'\n'))
        m_result.output.chop(1);
    m_result.files = outcome.files;
    m_result.run.lostFiles = outcome.lostFiles;
    m_result.scriptWasWithheld = outcome.end == ScriptOutcome::End::Withheld;
    if (outcome.end == ScriptOutcome::End::Stopped) {
        finishWith(End::Stopped);
        return;
    }
    if (!outcome.succeeded()) {
        finishWith(outcome.exitStatus ? End::Rejected : End::Failed,
                   withKeysReplaced(outcome.explanation()));
        return;
    }
    m_result.notes += outcome.notes;
    const auto [verdict, fault] = validateOutput(m_result.output);
    finishWith(verdict == CallOutcome::Succeeded ? End::Succeeded : End::Rejected, fault);
}

void StepRun::startModel()
{
    const FlowStep &step = m_job.step;
    const Result<RunPlan> plan = m_runner.plan(
        {.arm = {step.setup, m_plan.providers[step.id]},
         .question = {step.input, m_job.attachments},
         .skills = m_plan.skills,
         .history = m_job.history,
         .purpose = m_plan.isTest ? RunRequest::Purpose::Test : RunRequest::Purpose::Answer,
         .parentRunId = m_flowRunId,
         .inputFiles = m_job.files,
         .fixture = m_plan.fixture});
    // The models and constant values were checked, so the fault is in a value from an earlier step.
    if (!plan) {
        finishWith(End::Rejected, plan.error().message);
        return;
    }
    m_runPlan = *plan;

    Supervisor::RetryPolicy policy{
        .kind = CallKind::Answer,
        .timeout = std::chrono::seconds(step.timeoutSeconds.value_or(limits::stepSeconds)),
        .isIdempotent = !plan->opening.skills().isEmpty() && !step.setup.loadsOnDemand,
        .isTest = m_plan.isTest};
    for (const ResolvedSkill &each : m_plan.skills.resolveOrEmpty(step.setup)) {
        const Skill &skill = each.skill;
        policy.callees.append(
            {skill.path, skill.name,
             hashOf(skill.contentHash() + plan->opening.provider + step.setup.model)});
        if (!scriptNeedsOf(skill).isIdempotent)
            policy.isIdempotent = false;
    }
    m_supervisor.emplace(m_runner.scripts().breaker(), policy);
    connect(&*m_supervisor, &Supervisor::retryDue, this, &StepRun::attempt);
    connect(&*m_supervisor, &Supervisor::timedOut, this, [this] { m_answer->stop(); });
    if (const Result<> admitted = m_supervisor->admit(); !admitted) {
        finishWith(End::Failed, admitted.error().message);
        return;
    }
    attempt();
}

void StepRun::attempt()
{
    Result<std::unique_ptr<ActiveRun>> started = m_runner.start(*m_runPlan);
    if (!started) {
        finishWith(End::Failed, started.error().message);
        return;
    }
    m_answer = started->release();
    m_answer->setParent(this);
    connect(m_answer, &ActiveRun::progressed, this, [this] {
        m_supervisor->setSuspended(m_answer->isBlocked());
        setBlocked(m_answer->isBlocked());
        m_result.output = m_answer->run().text();
        emit progressed();
    });
    connect(m_answer, &ActiveRun::finished, this, &StepRun::takeAnswer);
    m_supervisor->beginAttempt();
}

void StepRun::takeAnswer()
{
    const Run &run = m_result.run = m_answer->run();
    m_result.output = run.answer().trimmed();
    m_result.scriptWasWithheld = run.scriptWasWithheld;
    if (run.usage || !run.text().isEmpty()) // A request that was refused used nothing.
        m_result.usage = m_result.usage + run.usage;
    const bool hasTimedOut = m_supervisor->hasTimedOut();
    if (!isRunning() || (run.status == AnswerStatus::Stopped && !hasTimedOut)) {
        finishWith(End::Stopped);
        return;
    }

    const auto [outcome, fault] =
        run.status == AnswerStatus::Complete
            ? validateOutput(m_result.output)
            : std::pair(CallOutcome::Failed, hasTimedOut ? m_supervisor->timeoutText() : run.error);
    // The step succeeds, but a failed script keeps it from counting as a success of the skill.
    const bool hasFailedScript = outcome == CallOutcome::Succeeded
                                 && std::ranges::any_of(run.skills(), [&](const UsedSkill &skill) {
                                        return run.hasFailedScriptOf(skill.name);
                                    });
    if (m_supervisor->endAttempt(hasFailedScript ? CallOutcome::Insufficient : outcome,
                                 run.status != AnswerStatus::Truncated)) {
        m_result.notes.append(m_supervisor->retryText(fault.simplified()));
        emit progressed();
        return;
    }
    m_result.notes += run.notes();
    if (outcome == CallOutcome::Succeeded) {
        finishWith(End::Succeeded);
        return;
    }
    finishWith(run.isGradable() ? End::Rejected : End::Failed, fault);
}

std::pair<CallOutcome, QString> StepRun::validateOutput(const QString &output) const
{
    using enum OutputCheck::Verdict;
    const OutputCheck check = checkOutput(output, m_plan.outputSchemas[m_job.step.id]);
    if (check.verdict == Insufficient && m_job.step.isScript())
        return {CallOutcome::Insufficient,
                tr("Insufficient. The script lacks: %1").arg(check.details.join(", "))};
    if (check.verdict > Fits)
        return {check.verdict == Insufficient ? CallOutcome::Insufficient : CallOutcome::Failed,
                describe(check)};
    if (m_job.step.reviews.isEmpty())
        return {CallOutcome::Succeeded, {}};
    if (const Result<ReviewVerdict> verdict = readVerdict(output); !verdict)
        return {CallOutcome::Failed, verdict.error().message};
    return {CallOutcome::Succeeded, {}};
}

void StepRun::setBlocked(bool isBlocked)
{
    m_isBlocked = isBlocked;
    m_clock.setRunning(!isBlocked);
}

void StepRun::finishWith(End end, const QString &error)
{
    if (isFinished())
        return;
    if (m_supervisor)
        m_supervisor->cancel();
    m_result.end = end;
    m_result.error = error;
    finish();
}

} // namespace sw
