#include "core/run/modelrun.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/llm/promptsize.h"
#include "core/llm/providers.h"
#include "core/llm/retrypolicy.h"
#include "core/run/scripttool.h"
#include "core/sandbox/scriptrun.h"

namespace sw {
namespace {

constexpr int tokensForAChoice = 100;

/// A model that has written this much without a call is answering by itself.
constexpr qsizetype longestPreamble = 1000;

} // namespace

ModelRun::ModelRun(const RunPlan &plan, Run stored, Providers &providers, Router &router,
                   Scripts &scripts, RunStore store)
    : ActiveRun(std::move(stored), store)
    , m_plan(plan)
    , m_providers(providers)
    , m_router(router)
    , m_scripts(scripts)
{
    providers.open(plan.provider, this, [this](const Result<Endpoint> &endpoint) {
        if (!endpoint || isOver())
            return finish(AnswerStatus::Failed, endpoint ? QString() : endpoint.error().message);
        m_endpoint = *endpoint;
        if (!m_endpoint.remark.isEmpty())
            note(m_endpoint.remark);
        m_plan.loader.wantsRanking() ? route() : begin();
    });
}

ModelRun::~ModelRun()
{
    blockSignals(true); // Its owner may be half destroyed.
    stop();
}

QString ModelRun::scriptOutput() const
{
    return m_script ? m_script->latestOutput() : QString();
}

void ModelRun::stop()
{
    finish(AnswerStatus::Stopped, tr("Stopped."));
}

void ModelRun::route()
{
    RouteRequest request = m_plan.loader.routeRequest();
    request.drafts += m_plan.routedAs;
    request.options.heldOut = m_plan.isTest ? request.text : QString();
    request.waitsForIndex = m_plan.isTest;
    m_router.rank(request, this, [this, request](const Ranking &ranking) {
        if (isOver())
            return;
        m_plan.loader.takeRanking(
            ranking, [ranker = m_router.wordRanker(), request](const QString &query) mutable {
                request.text = query;
                return ranker.rank(request);
            });
        m_plan.promptWithCatalog = m_plan.loader.systemPrompt();
        m_run.savedTokens = m_plan.loader.savedTokens();
        m_run.notes += ranking.notes;
        begin();
    });
}

void ModelRun::begin()
{
    for (const Offer &offer : m_plan.loader.listed())
        m_run.listed.append(offer.name);
    m_mayFallBack = !m_plan.setup.fallbackSkill.isEmpty() && m_plan.loader.lacksSkill()
                    && m_plan.loader.nearest().isEmpty();
    // Started here, so that loading a model or unlocking a keychain is not held against the answer.
    m_clock.setRunning(true);
    sendNext();
}

void ModelRun::loadFallback()
{
    const Result<ToolUse> use = m_plan.loader.loadFallback();
    if (!use)
        return note(tr("The fallback skill cannot be loaded. %1").arg(use.error().message));
    note(tr("No skill matched, so the fallback was used."));
    addRound({.uses = {*use}});
}

void ModelRun::noteLackOfSkill()
{
    m_run.lacksSkill = true;
    m_run.nearest = m_plan.loader.nearest();
    note(m_run.nearest.isEmpty()
             ? tr("No skill matched, so this answer used none.")
             : tr("This answer used no skill. The nearest: %1.").arg(m_run.nearest.join(", ")));
}

bool ModelRun::callsTools() const
{
    return !m_endpoint.ignoresTools && m_providers.takesTools(m_plan.provider, m_run.model)
           && m_plan.loader.isCompatibleWith(m_run.model);
}

void ModelRun::sendNext()
{
    const bool withTools = callsTools();
    const bool asksInWords = !withTools && !m_plan.loader.tools().isEmpty();
    if (asksInWords)
        note(tr("This model calls no tools here, so it was asked in plain words what to load."));
    // Through tools, that the model wants no skill would show only after its answer.
    if (!m_choiceQuestion && (asksInWords || m_mayFallBack))
        m_choiceQuestion = m_choice.skillQuestion(m_plan.loader, m_plan.question.text);
    if (m_plan.endsAtChoice
        && (!m_plan.loader.chosen().isEmpty() || (!withTools && !m_choiceQuestion)))
        return finish(AnswerStatus::Complete, {});
    if (!m_choiceQuestion && std::exchange(m_mayFallBack, false) && m_plan.loader.lacksSkill())
        loadFallback();
    if (isOver())
        return;
    if (!m_choiceQuestion && asksInWords)
        m_choiceQuestion = m_choice.fileQuestion(m_plan.loader, m_plan.question.text);
    if (!m_choiceQuestion && asksInWords)
        m_choiceQuestion = m_choice.scriptQuestion(m_plan.loader, m_plan.question);
    if (!m_choiceQuestion) {
        const ChatRequest request = m_plan.request(m_run.rounds, withTools);
        m_run.promptTokens = estimateTokens(request);
        return send(request);
    }
    ChatRequest request = m_plan.sampling;
    request.messages = {{Message::Role::User, *m_choiceQuestion}};
    if (request.reasoning != "none")
        request.reasoning.clear();
    request.maxTokens = m_choiceNeedsRoom || m_choice.asksForJson()
                            ? m_plan.sampling.maxTokens
                            : std::optional(tokensForAChoice);
    send(request);
}

void ModelRun::send(const ChatRequest &request)
{
    m_stream = new ChatStream(m_endpoint, request, this);
    m_textBeforeStream = m_run.text.size();
    connect(m_stream, &ChatStream::received, this, &ModelRun::append);
    connect(m_stream, &ChatStream::finished, this, &ModelRun::requestEnded);
    connect(m_stream, &ChatStream::retrying, this,
            [this](const QString &cause, int number, std::chrono::milliseconds delay) {
                const QString notice =
                    tr("%1 Retry %2 of %3 after %4 s.")
                        .arg(cause, QString::number(number), QString::number(maxRetries),
                             QLocale().toString(double(delay.count()) / 1000, 'f', 1));
                m_run.retries.append(notice);
                enter(Phase::Retrying);
                emit retrying(notice);
            });
    if (const Result<> stored =
            m_store.addRequest(m_run.id, {m_stream->sent().head(), m_stream->sent().json});
        !stored)
        m_storageError = stored.error().message;
    const Phase waiting = m_choiceQuestion ? Phase::Choosing : Phase::Waiting;
    connect(m_stream, &ChatStream::dequeued, this, [this, waiting] { enter(waiting); });
    enter(m_stream->isQueued() ? Phase::Queued : waiting);
}

void ModelRun::append(const ChatDelta &delta)
{
    m_streamHasBegun = true;
    m_streamUsage = delta.usage ? delta.usage : m_streamUsage;
    if (m_choiceQuestion || (delta.text.isEmpty() && delta.reasoning.isEmpty()))
        return;
    if (delta.retractsText && m_streamHasText) {
        m_run.text.truncate(m_textBeforeStream);
        m_run.answerStart = m_textBeforeStream;
        m_streamHasText = false;
        m_providers.noteUnmarkedReasoning(m_run.model);
        emit textRetracted();
    }

    m_run.elapsedMs = m_clock.elapsedMs();
    m_run.firstTokenMs = m_run.firstTokenMs.value_or(m_run.elapsedMs);
    m_run.reasoning += delta.reasoning;
    if (!delta.text.isEmpty()) {
        // What the model said before its tool calls is a paragraph of its own.
        const QString gap =
            !std::exchange(m_streamHasText, true) && !m_run.text.isEmpty() ? u"\n\n"_s : QString();
        m_run.answerStart += gap.size();
        m_run.text += gap + delta.text;
        emit textAdded(gap + delta.text);
    }
    storeSoon();
    enter(m_streamHasText ? Phase::Writing : Phase::Thinking);
    if (m_plan.endsAtChoice && m_run.answer().size() > longestPreamble
        && !m_providers.mayReasonUnmarked(m_run.model))
        finish(AnswerStatus::Complete, {});
}

void ModelRun::requestEnded(AnswerStatus status, const QString &reason)
{
    const Message reply = m_stream->reply();
    const ChatStream::Refusal refusal = m_stream->refusal();
    const bool wasEmpty = m_stream->wasEmpty();
    const bool hasAnswered =
        status == AnswerStatus::Complete || status == AnswerStatus::Truncated || wasEmpty;
    if (refusal == ChatStream::Refusal::ContextSize)
        m_plan.sampling.contextTokens = 2 * m_stream->contextTokens();
    closeStream();
    if (doesWithout(refusal))
        return sendNext();
    if (m_choiceQuestion && hasAnswered)
        return takeChoice(status, reply.text);
    if (status != AnswerStatus::Complete || reply.calls.isEmpty()) {
        if (status == AnswerStatus::Complete) {
            m_run.replay = reply.replay;
            m_run.output = checkOutput(m_run.answer(), m_plan.loader.outputSchema());
        }
        m_run.failedOnOutput = wasEmpty;
        return finish(status, reason);
    }
    if (m_run.rounds.size() - m_plan.opening.size() >= limits::toolRounds
        || reply.calls.size() > limits::toolCallsAtOnce) {
        m_run.failedOnOutput = true;
        return finish(AnswerStatus::Failed, tr("The model passed the limit of %1 rounds of tools, "
                                               "or of %2 calls in one, without an answer.")
                                                .arg(limits::toolRounds)
                                                .arg(limits::toolCallsAtOnce));
    }
    m_round = {reply.text, reply.replay};
    m_callsLeft = reply.calls;
    callNextTool();
}

/// Returns whether the request can be made again without what the server refused.
bool ModelRun::doesWithout(ChatStream::Refusal refusal)
{
    using enum ChatStream::Refusal;
    switch (refusal) {
    case Tools:
        m_providers.noteToolsRefused(m_plan.provider, m_run.model);
        return true;
    case Temperature:
        if (m_plan.setup.temperature)
            return false; // The user chose it, so it is theirs to change.
        m_plan.sampling.temperature.reset();
        note(tr("The model refused the skill's temperature, so none was sent."));
        return true;
    case ReasoningSummary:
        return std::exchange(m_plan.sampling.asksForSummary, false);
    case EncryptedReasoning:
        return std::exchange(m_plan.sampling.asksForEncrypted, false);
    case TemplateOptions:
        return std::exchange(m_plan.sampling.setsTemplateOptions, false);
    case Reasoning:
        m_plan.sampling.reasoning.clear();
        note(tr("This model has no setting for reasoning, so none was sent."));
        return true;
    case NoReasoning:
        m_plan.sampling.reasoning = "low";
        note(tr("This model cannot turn its reasoning off, so it was set to low."));
        return true;
    case ContextSize:
        return true;
    case None:
        break;
    }
    return false;
}

void ModelRun::takeChoice(AnswerStatus status, const QString &reply)
{
    // A model that reasons first may have had no tokens left for its choice.
    if (status == AnswerStatus::Truncated && reply.trimmed().isEmpty()
        && !std::exchange(m_choiceNeedsRoom, true))
        return sendNext();
    if (m_plan.endsAtChoice && reply.trimmed().isEmpty())
        return finish(AnswerStatus::Failed,
                      tr("The model's reply was empty, so its choice is unknown."));
    m_choiceQuestion.reset();
    if (m_choice.asksForScript()) {
        m_callsLeft = m_choice.scriptCalls(reply);
        return m_callsLeft.isEmpty() ? sendNext() : callNextTool();
    }
    if (const std::optional<ToolUse> use = m_choice.act(m_plan.loader, reply))
        addRound({.uses = {*use}});
    else if (m_plan.endsAtChoice && status == AnswerStatus::Truncated
             && !reply.contains("none"_L1, Qt::CaseInsensitive))
        finish(status, tr("The reply was cut off before it named a skill or none."));
    if (!isOver())
        sendNext();
}

void ModelRun::callNextTool()
{
    while (!m_callsLeft.isEmpty()) {
        const ToolCall call = m_callsLeft.takeFirst();
        if (call.name != runSkillScriptTool)
            m_round.uses.append(m_plan.loader.call(call));
        else if (const Result<ScriptCall> script = readScriptCall(call, m_plan))
            return runScript(call, *script);
        else
            m_round.uses.append(refusalOf(call, script.error()));
    }
    addRound(std::exchange(m_round, {}));
    if (!isOver())
        sendNext();
}

void ModelRun::runScript(const ToolCall &call, ScriptCall script)
{
    script.files = filesForCall(m_plan, m_run.files, m_store);
    m_script = new ScriptRun(m_scripts, std::move(script), this);
    connect(m_script, &ScriptRun::consentAwaited, this, [this] { enter(Phase::AwaitingConsent); });
    connect(m_script, &ScriptRun::started, this, [this] { enter(Phase::RunningScript); });
    connect(m_script, &ScriptRun::printed, this, &ActiveRun::progressed);
    connect(m_script, &ScriptRun::retrying, this, [this](const QString &notice) {
        m_run.retries.append(notice);
        emit retrying(notice);
    });
    connect(m_script, &ScriptRun::finished, this, [this, call] {
        ScriptRun *ended = std::exchange(m_script, nullptr);
        ended->deleteLater();
        const ScriptOutcome &outcome = ended->outcome();
        keepFiles(outcome.files);
        m_run.lostFiles |= outcome.lostFiles;
        m_run.lackedScript |= outcome.end == ScriptOutcome::End::Withheld;
        m_round.uses.append(useOfScript(call, ended->call(), outcome));
        if (outcome.end != ScriptOutcome::End::Stopped)
            return callNextTool();
        m_run.elapsedMs = m_clock.elapsedMs();
        addRound(std::exchange(m_round, {}));
    });
    enter(Phase::RunningScript);
}

void ModelRun::addRound(const Round &round)
{
    m_run.rounds.append(round);
    m_run.answerStart = m_run.text.size();
    m_run.skills = m_plan.loader.used();
    std::ranges::for_each(m_plan.loader.warnings(), [this](const QString &text) { note(text); });
    m_run.savedTokens = m_plan.loader.savedTokens();
    if (!m_run.reasoning.isEmpty() && !m_run.reasoning.endsWith(u'\n'))
        m_run.reasoning += "\n\n";
    store();
    for (const ToolUse &use : round.uses)
        emit toolUsed(use);
}

Usage ModelRun::priced(Usage usage)
{
    if (usage.cost)
        return usage;
    const ModelFacts facts = m_plan.provider.factsOf(m_run.model);
    usage.cost = facts.costOf(usage);
    if (usage.cost && usage.cacheReadTokens > 0 && !facts.cacheReadPrice)
        note(tr("Cached input is counted at the full price, since the provider has none for it."));
    return usage;
}

void ModelRun::closeStream()
{
    m_stream->cancel();
    std::exchange(m_stream, nullptr)->deleteLater();
    m_run.elapsedMs = m_clock.elapsedMs();
    m_streamHasText = false;

    // A request that was refused used nothing. One that began and reported nothing used who knows
    // what.
    m_lacksSomeUsage |= std::exchange(m_streamHasBegun, false) && !m_streamUsage;
    if (const std::optional<Usage> usage = std::exchange(m_streamUsage, {}))
        m_run.usage = m_run.usage.value_or(Usage{.cost = 0}) + priced(*usage);
    if (m_lacksSomeUsage)
        m_run.usage.reset();
}

void ModelRun::finish(AnswerStatus status, const QString &reason)
{
    if (m_script)
        m_script->stop();
    if (isOver())
        return;
    if (m_stream)
        closeStream();
    m_run.status = status;
    m_run.chosen = m_plan.loader.chosen();
    if (m_run.isGradable() && m_plan.loader.lacksSkill() && !m_plan.endsAtChoice)
        noteLackOfSkill();
    end(status, reason);
}

} // namespace sw
