#include "core/agent/skillselection.h"

#include "core/base/tr.h"

namespace sw {

namespace {

constexpr int tokensForAChoice = 100;

} // namespace

SkillSelection::SkillSelection(const RunRequest &request, SkillLoader &loader, ModelClient &client,
                               Router &router, CallTool callTool, bool usesPrompting)
    : m_request(request)
    , m_loader(loader)
    , m_client(client)
    , m_router(router)
    , m_callTool(std::move(callTool))
    , m_usesPrompting(usesPrompting)
{
    startLater([this] { rank(); });
}

void SkillSelection::rank()
{
    const auto proceed = [this] {
        if (m_usesPrompting && m_request.arm.setup.usesWorkFolder)
            emit noted(
                tr("This model calls no tools here, so it was told to write its calls as text."));
        else if (m_usesPrompting)
            emit noted(
                tr("This model calls no tools here, so it was asked in plain words what to load."));
        m_mayFallBack = !m_request.arm.setup.fallbackSkill.isEmpty() && m_loader.lacksSkill()
                        && m_loader.nearest().isEmpty();
        advance();
    };
    if (!m_loader.wantsRanking()) {
        proceed();
        return;
    }
    RouteRequest routing = m_loader.routeRequest();
    routing.drafts += m_request.routedAs;
    routing.options.heldOut = m_request.isTest() ? routing.text : QString();
    routing.waitsForIndex = m_request.isTest();
    m_router.rank(routing, this, [this, routing, proceed](const Ranking &ranking) {
        if (!isRunning())
            return;
        m_loader.takeRanking(
            ranking, [ranker = m_router.wordRanker(), routing](const QString &query) mutable {
                routing.text = query;
                return ranker.rank(routing);
            });
        for (const QString &note : ranking.notes)
            emit noted(note);
        proceed();
    });
}

void SkillSelection::advance()
{
    const Question &asked = m_request.question;
    std::optional<QString> question;
    // The fallback needs prompting too: with tool calls, we would learn that the model wants no
    // skill only after it has answered.
    if (m_usesPrompting || m_mayFallBack)
        question = m_choice.skillQuestion(m_loader, asked.text);
    if (wantsOnlyTheChoice() && (!question || !m_loader.chosen().isEmpty())) {
        finish();
        return;
    }
    if (!question)
        loadFallback();
    // With a work folder, the model reads and runs things itself.
    const bool asksAboutFiles = m_usesPrompting && !m_request.arm.setup.usesWorkFolder;
    if (!question && asksAboutFiles)
        question = m_choice.fileQuestion(m_loader, asked.text);
    if (!question && asksAboutFiles)
        question = m_choice.scriptQuestion(m_loader, asked);

    if (question)
        ask(*question);
    else
        finish();
}

void SkillSelection::loadFallback()
{
    const bool isNeeded = m_mayFallBack && m_loader.lacksSkill();
    m_mayFallBack = false;
    if (!isNeeded)
        return;
    if (const Result<ToolUse> use = m_loader.loadFallback()) {
        emit noted(tr("No skill matched, so the fallback was used."));
        emit fallbackLoaded(*use);
    } else {
        emit noted(tr("The fallback skill cannot be loaded. %1").arg(use.error().message));
    }
}

void SkillSelection::ask(const QString &question)
{
    ChatRequest request = m_client.sampling();
    request.messages = {{Message::Role::User, question}};
    if (request.reasoning != "none")
        request.reasoning.clear();
    if (!m_needsReasoningTokens && !m_choice.asksForJson())
        request.maxTokens = tokensForAChoice;
    m_client.send(request, std::bind_front(&SkillSelection::takeReply, this, question));
}

void SkillSelection::takeReply(const QString &question, const ModelClient::Reply &reply)
{
    const QString &text = reply.message.text;
    const bool isBlank = text.trimmed().isEmpty();
    const bool isCutOff = reply.status == AnswerStatus::Truncated;
    // A model that reasons first may have had no tokens left for its choice.
    const bool ranOutOfTokens = isCutOff && isBlank && !m_needsReasoningTokens;
    if (ranOutOfTokens)
        m_needsReasoningTokens = true;

    if (reply.needsResending || ranOutOfTokens) {
        ask(question);
    } else if (reply.status != AnswerStatus::Complete && !isCutOff && !reply.wasEmpty) {
        abort(reply.status, reply.error);
    } else if (wantsOnlyTheChoice() && isBlank) {
        abort(AnswerStatus::Failed, tr("The model's reply was empty, so its choice is unknown."));
    } else if (const std::optional<ToolCall> call = m_choice.takeReply(m_loader, text)) {
        m_callTool(*call, [this](const ToolResult &result) {
            m_choice.takeResult(result);
            advance();
        });
    } else if (wantsOnlyTheChoice() && isCutOff && !text.contains("none"_L1, Qt::CaseInsensitive)) {
        abort(reply.status, tr("The reply was cut off before it named a skill or none."));
    } else {
        advance();
    }
}

void SkillSelection::abort(AnswerStatus status, const QString &error)
{
    m_status = status;
    m_error = error;
    finish();
}

} // namespace sw
