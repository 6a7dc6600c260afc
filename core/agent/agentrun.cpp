#include "core/agent/agentrun.h"

#include "core/agent/budget.h"
#include "core/agent/dialogue.h"
#include "core/agent/skillselection.h"
#include "core/agent/toolbatch.h"
#include "core/llm/promptsize.h"
#include "core/llm/providers.h"
#include "core/run/runner.h"

namespace sw {

namespace {

/// A model that has written this much without a call is answering without a skill.
constexpr qsizetype longestPreamble = 1000;

/// The work folder keeps the files of turns that are no longer sent.
RunRequest withWholeHistory(const AgentPlan &plan)
{
    RunRequest request = plan.request;
    request.history = plan.wholeHistory;
    return request;
}

} // namespace

AgentRun::AgentRun(AgentPlan plan, const QList<ToolFactory> &tools, Run opened, Runner &runner)
    : WorkingRun(std::move(opened), withWholeHistory(plan), runner)
    , m_plan(std::move(plan))
    , m_runner(runner)
    , m_client(runner.providers(), m_plan.request.arm, m_plan.sampling)
    , m_tools(tools, {m_plan.request, m_run, m_plan.loader, runner, m_work.get()})
{
    connect(&m_client, &ModelClient::sent, this, &AgentRun::storeRequest);
    connect(&m_client, &ModelClient::received, this, &AgentRun::takeDelta);
    connect(&m_client, &ModelClient::usageChanged, this,
            [this] { m_run.usage = m_client.usage(); });
    connect(&m_client, &ModelClient::noted, this, [this](const QString &text) {
        if (!isFinished())
            note(text);
    });
    connect(&m_client, &ModelClient::waiting, this, [this](bool isQueued) {
        if (isQueued)
            enter(Phase::Queued);
        else
            enter(m_isSelecting ? Phase::Choosing : Phase::Waiting);
    });
    connect(&m_client, &ModelClient::retrying, this, [this](const QString &notice) {
        record(RetryEvent{notice});
        enter(Phase::Retrying);
    });
    // The clock starts with the first request, so loading a model is not held against the answer.
    m_client.open([this](const Result<> &opened) {
        if (!isRunning())
            return;
        if (!opened)
            finishWith(AnswerStatus::Failed, opened.error().message);
        else if (m_work)
            openWorkFolder([this] { gatherTools(); });
        else
            gatherTools();
    });
}

AgentRun::~AgentRun()
{
    stopSilently();
}

QString AgentRun::statusText() const
{
    const ToolJob *call = phase() == Phase::RunningTool ? currentCall() : nullptr;
    return call && !call->statusText().isEmpty() ? call->statusText() : ActiveRun::statusText();
}

QString AgentRun::liveOutput() const
{
    return currentCall() ? currentCall()->liveOutput() : QString();
}

void AgentRun::onStop()
{
    finishWith(AnswerStatus::Stopped, tr("Stopped."));
}

bool AgentRun::callsTools() const
{
    return m_client.takesTools() && m_plan.loader.isCompatibleWith(m_run.model);
}

const ToolJob *AgentRun::currentCall() const
{
    return m_batch ? m_batch->current() : nullptr;
}

void AgentRun::gatherTools()
{
    m_tools.gather(this, [this](const Result<QStringList> &notes) {
        if (!isRunning())
            return;
        for (const QString &text : notes.value_or(QStringList()))
            note(text);
        notes ? selectSkills() : finishWith(AnswerStatus::Failed, notes.error().message);
    });
}

void AgentRun::selectSkills()
{
    m_isSelecting = true;
    m_usedPromptedSelection = !callsTools() && !m_tools.specs().isEmpty();
    const auto callTool = [this](const ToolCall &call,
                                 const std::function<void(const ToolResult &)> &then) {
        callTools({call}, [this, then] { then(m_run.toolUses().last().result); });
    };
    auto selection =
        std::make_unique<SkillSelection>(m_plan.request, m_plan.loader, m_client, m_runner.router(),
                                         callTool, m_usedPromptedSelection);
    connect(selection.get(), &SkillSelection::noted, this, &AgentRun::note);
    connect(selection.get(), &SkillSelection::fallbackLoaded, this, [this](const ToolUse &use) {
        record(ToolCallEvent{use.call, use.isByUser});
        takeOutcome({use.result});
    });
    adoptJob(this, std::move(selection), [this](const SkillSelection &ended) {
        m_isSelecting = false;
        if (!isRunning())
            return;
        if (ended.status() != AnswerStatus::Complete) {
            finishWith(ended.status(), ended.error());
            return;
        }
        m_promptWithCatalog = m_plan.loader.systemPrompt();
        m_run.prompt.savedTokens = m_plan.loader.savedTokens();
        advance();
    });
}

void AgentRun::advance()
{
    const bool withTools = callsTools();
    // The server has refused the tools, or a skill that was loaded rules them out.
    if (!withTools && !m_tools.specs().isEmpty() && !m_usedPromptedSelection) {
        selectSkills();
        return;
    }
    if (wantsOnlyTheChoice() && (!withTools || !m_plan.loader.chosen().isEmpty())) {
        finishWith(AnswerStatus::Complete);
        return;
    }
    if (const Result<> fits =
            m_rounds > 0 ? checkBudgets(m_run.setup, m_run.usage, m_clock.elapsedMs()) : Result<>();
        !fits) {
        m_run.failedOnOutput = fits.error().code == "spent";
        finishWith(AnswerStatus::Failed, fits.error().message);
        return;
    }
    ChatRequest request = m_client.sampling();
    QString systemPrompt = withTools ? m_promptWithCatalog : m_plan.loader.systemPrompt(false);
    if (withTools) {
        request.tools = m_tools.specs();
    } else if (!m_tools.promptableSpecs().isEmpty()) {
        systemPrompt += sectionRule + PromptedCalls::instructions(m_tools.promptableSpecs());
        m_promptedCalls.emplace();
    }
    request = withDialogue(std::move(request), systemPrompt, m_plan, m_run.rounds());
    m_run.prompt.tokens = estimateTokens(request);
    m_client.send(request, std::bind_front(&AgentRun::takeReply, this));
}

void AgentRun::takeDelta(const ChatDelta &delta)
{
    if (m_isSelecting || (delta.text.isEmpty() && delta.reasoning.isEmpty()))
        return;
    bool isWriting = phase() == Phase::Writing;
    if (delta.retractsText && isWriting) {
        isWriting = false;
        m_runner.providers().noteUnmarkedReasoning(m_run.model);
        record(RetractionEvent());
        if (m_promptedCalls)
            m_promptedCalls.emplace();
    }
    m_run.elapsedMs = m_clock.elapsedMs();
    m_run.firstTokenMs = m_run.firstTokenMs.value_or(m_run.elapsedMs);
    if (!delta.reasoning.isEmpty())
        record(ReasoningEvent{delta.reasoning});
    if (!delta.text.isEmpty()) {
        isWriting = true;
        if (const QString text = m_promptedCalls ? m_promptedCalls->take(delta.text) : delta.text;
            !text.isEmpty())
            record(TextEvent{text});
    }
    enter(isWriting ? Phase::Writing : Phase::Thinking);
    if (wantsOnlyTheChoice() && m_run.answer().size() > longestPreamble
        && !m_runner.providers().mayReasonUnmarked(m_run.model))
        finishWith(AnswerStatus::Complete);
}

void AgentRun::takeReply(ModelClient::Reply reply)
{
    if (reply.needsResending) {
        advance();
        return;
    }
    if (m_promptedCalls) {
        const PromptedCalls::Rest rest = m_promptedCalls->finish();
        if (!rest.text.isEmpty())
            record(TextEvent{rest.text});
        reply.message.calls = rest.calls;
    }
    if (reply.status != AnswerStatus::Complete) {
        m_run.failedOnOutput = reply.wasEmpty;
        finishWith(reply.status, reply.error);
        return;
    }
    const QList<ToolCall> &calls = reply.message.calls;
    if (const Result<> fits = checkRounds(m_run.setup, m_rounds, calls.size()); !fits) {
        m_run.failedOnOutput = true;
        finishWith(AnswerStatus::Failed, fits.error().message);
        return;
    }
    if (!reply.message.replay.isEmpty())
        record(ReplayEvent{reply.message.replay});
    if (calls.isEmpty()) {
        m_run.output = checkOutput(m_run.answer(), m_plan.loader.outputSchema());
        finishWith(AnswerStatus::Complete);
    } else {
        ++m_rounds;
        callTools(calls, [this] { advance(); });
    }
}

void AgentRun::callTools(const QList<ToolCall> &calls, const std::function<void()> &then)
{
    for (const ToolCall &call : calls)
        record(ToolCallEvent{call});
    m_batch = adoptJob(this, std::make_unique<ToolBatch>(m_tools, calls),
                       [this, then](const ToolBatch &) {
                           m_batch = nullptr;
                           if (!isRunning())
                               return;
                           checkpoint();
                           then();
                       });
    connect(m_batch, &ToolBatch::callEnded, this, &AgentRun::takeOutcome);
    connect(m_batch, &ToolBatch::retrying, this,
            [this](const QString &notice) { record(RetryEvent{notice}); });
    connect(m_batch, &Job::progressed, this, [this] {
        enter(currentCall() && currentCall()->awaitsConsent() ? Phase::AwaitingConsent
                                                              : Phase::RunningTool);
    });
}

void AgentRun::takeOutcome(const ToolOutcome &outcome)
{
    record(outcome.result);
    for (const WrittenFile &file : storeFiles(outcome.files))
        record(file);
    if (outcome.lostFiles)
        m_run.lostFiles = true;
    if (outcome.wasWithheld)
        m_run.scriptWasWithheld = true;
    recordSkills();
}

/// Records what a tool has changed about the skills in use.
void AgentRun::recordSkills()
{
    const QList<UsedSkill> known = m_run.skills();
    for (const UsedSkill &skill : m_plan.loader.used()) {
        if (!known.contains(skill))
            record(skill);
    }
    for (const QString &warning : m_plan.loader.warnings())
        note(warning);
    m_run.prompt.savedTokens = m_plan.loader.savedTokens();
}

void AgentRun::finishWith(AnswerStatus status, const QString &reason)
{
    if (isFinished())
        return;
    m_client.cancel();
    if (phase() != Phase::CollectingFiles)
        recordRouting(status);
    collectAndEnd(status, reason);
}

void AgentRun::recordRouting(AnswerStatus status)
{
    const SkillLoader &loader = m_plan.loader;
    RoutingRecord &routing = m_run.routing;
    for (const Offer &offer : loader.listed())
        routing.listed.append(offer.name);
    routing.chosen = loader.chosen();
    const AnswerStatus untilStored = std::exchange(m_run.status, status);
    const bool isGradable = m_run.isGradable();
    m_run.status = untilStored;
    if (isGradable && loader.lacksSkill() && !wantsOnlyTheChoice()) {
        routing.lacksSkill = true;
        routing.nearest = loader.nearest();
        note(routing.nearest.isEmpty() ? tr("No skill matched, so this answer used none.")
                                       : tr("This answer used no skill. The nearest: %1.")
                                             .arg(routing.nearest.join(", ")));
    }
}

} // namespace sw
