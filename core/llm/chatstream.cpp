#include "core/llm/chatstream.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/llm/contextpool.h"
#include "core/llm/httperrors.h"
#include "core/llm/promptsize.h"
#include "core/llm/retrypolicy.h"

#include <QRegularExpression>

namespace sw {

ChatStream::ChatStream(const Endpoint &endpoint, ChatRequest request, QObject *parent)
    : QObject(parent)
    , m_endpoint(endpoint)
    , m_request(std::move(request))
{
    if (!endpoint.onlyModel.isEmpty())
        m_request.model = endpoint.onlyModel;
    // Never ask for less context than is loaded, or Ollama would reload the model.
    if (endpoint.loadedContexts)
        m_request.contextTokens =
            std::max({m_request.contextTokens,
                      contextFor(m_request, endpoint.leastContext.value_or(localContextTokens)),
                      endpoint.loadedContexts->value(m_request.model)});
    std::unique_ptr<Codec> codec = makeCodec(protocolFor(endpoint, m_request));
    m_sent = endpoint.request(codec->path(), compactJson(codec->requestBody(m_request, endpoint)));
    m_reader.emplace(std::move(codec), endpoint.baseUrl.authority(), m_sent.secrets,
                     m_request.texts());

    m_retryTimer.setSingleShot(true);
    m_retryTimer.setTimerType(Qt::PreciseTimer); // A coarse timer may fire before Retry-After.
    m_retryTimer.callOnTimeout(this, &ChatStream::send);
    m_stallTimer.setSingleShot(true);
    m_stallTimer.setInterval(m_sent.idleTimeout);
    m_stallTimer.callOnTimeout(this, [this] {
        const auto seconds = std::chrono::ceil<std::chrono::seconds>(m_sent.idleTimeout).count();
        handleDelta(m_reader->close(tr("%1 added nothing for %2 s.")
                                        .arg(m_sent.url.authority(), QString::number(seconds))));
    });
    sendWhenThereIsRoom();
}

ChatStream::~ChatStream()
{
    cancel();
}

void ChatStream::cancel()
{
    m_isOver = true;
    m_retryTimer.stop();
    m_stallTimer.stop();
    if (m_call)
        m_call->cancel();
    if (m_endpoint.contextPool)
        m_endpoint.contextPool->release(this);
}

void ChatStream::sendWhenThereIsRoom()
{
    // An upper bound: a token is at least a byte, and an answer without a limit may fill the
    // context.
    constexpr qint64 roomForTemplate = 256;
    const qint64 mostTokens = m_sent.json.size() + roomForTemplate
                              + m_request.maxTokens.value_or(std::numeric_limits<int>::max());
    const auto sendNow = [this] {
        if (m_isOver)
            return;
        send();
        emit dequeued();
    };
    if (!m_endpoint.contextPool || m_endpoint.contextPool->reserve(this, mostTokens, sendNow))
        send();
}

void ChatStream::send()
{
    const HttpCall *previous = m_call;
    m_call = new HttpCall(m_sent, this);
    delete previous;
    connect(m_call, &HttpCall::finished, this, &ChatStream::connectionEnded);
    connect(m_call, &HttpCall::received, this, [this](const QByteArray &bytes) {
        if (!m_stallTimer.isActive())
            m_stallTimer.start();
        handleDelta(m_reader->read(bytes, m_call->contentType()));
    });
}

void ChatStream::handleDelta(const ChatDelta &delta)
{
    const bool progresses = !delta.text.isEmpty() || !delta.reasoning.isEmpty()
                            || delta.heldSize > 0 || delta.retractsText;
    if (progresses) {
        if (!m_hasBegun && m_endpoint.loadedContexts)
            m_endpoint.loadedContexts->insert(m_request.model, m_request.contextTokens);
        m_hasBegun = true;
        m_stallTimer.start();
    }
    if (progresses || delta.usage)
        emit received(delta);
    if (const std::optional<AnswerOutcome> ending = m_reader->ending()) {
        // Some servers report a refusal with status 200.
        if (ending->status == AnswerStatus::Failed && !m_hasBegun)
            m_refusal = refusalIn(ending->reason.toUtf8());
        finish(checkedAgainstCount(*ending));
    }
}

void ChatStream::connectionEnded(const Result<> &outcome)
{
    if (outcome || outcome.error().code == "cut") {
        handleDelta(m_reader->close(outcome ? QString() : outcome.error().message));
        return;
    }

    const HttpFailure failure = m_call->failure();
    static const QList<int> statusesOfRefusal = {400, 404, 422, 500, 501};
    if (statusesOfRefusal.contains(failure.status))
        m_refusal = refusalIn(failure.body);
    if (const auto delay =
            m_refusal == Refusal::None ? retryDelay(failure, m_retries) : std::nullopt) {
        m_retryTimer.start(*delay);
        emit retrying(outcome.error().message, ++m_retries, *delay);
        return;
    }
    finish({AnswerStatus::Failed, outcome.error().message});
}

ChatStream::Refusal ChatStream::refusalIn(const QByteArray &message) const
{
    static const QRegularExpression tools(u"tool|function.?call|工具"_s);
    static const QRegularExpression denial(
        u"support|requires --|--enable|不支持|not (?:allowed|permitted|available|enabled)"
        u"|(?:unknown|unrecogni[sz]ed|unexpected) (?:request )?(?:field|parameter|argument|keyword)"_s);
    static const QRegularExpression aboutReasoning(u"thinking|reasoning|budget 0"_s);
    const QString text = QString::fromUtf8(message).toLower();
    if (m_endpoint.loadedContexts && saysTooLong(text)
        && m_request.contextTokens < m_sent.json.size())
        return Refusal::ContextSize;
    const auto hasToolImages = [](const Message &each) {
        return each.isFromTools && !each.images.isEmpty();
    };
    if (mentionsImages(text) && std::ranges::any_of(m_request.messages, hasToolImages))
        return Refusal::ToolImages;
    if (m_request.temperature && text.contains("temperature"))
        return Refusal::Temperature;
    if (text.contains("chat_template_kwargs"))
        return Refusal::TemplateOptions;
    if (text.contains("reasoning.summary") || text.contains("reasoning summaries"))
        return Refusal::ReasoningSummary;
    if (text.contains("encrypted content is not supported"))
        return Refusal::EncryptedReasoning;
    if (!m_request.reasoning.isEmpty() && text.contains("does not support thinking"))
        return Refusal::Reasoning;
    if (m_request.reasoning == "none" && text.contains(aboutReasoning))
        return Refusal::NoReasoning;
    const bool hasCalledTool =
        std::ranges::count(m_request.messages, Message::Role::Tool, &Message::role) > 0;
    const bool mayRefuseTools = !m_request.tools.isEmpty() && !hasCalledTool;
    return mayRefuseTools && text.contains(tools) && text.contains(denial) ? Refusal::Tools
                                                                           : Refusal::None;
}

AnswerOutcome ChatStream::checkedAgainstCount(const AnswerOutcome &ending) const
{
    const Result<> whole =
        checkPromptWasWhole(m_request, m_reader->usage().value_or(Usage()).inputTokens);
    if (whole || (ending.status == AnswerStatus::Failed && !ending.isEmpty))
        return ending;
    return {AnswerStatus::Failed, whole.error().message};
}

void ChatStream::finish(const AnswerOutcome &ending)
{
    if (m_isOver)
        return;
    cancel();
    m_wasEmpty = ending.isEmpty;
    emit finished(ending.status, ending.reason);
}

} // namespace sw
