#include "core/llm/chatstream.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/llm/retrypolicy.h"

#include <QRegularExpression>

namespace sw {

ChatStream::ChatStream(const Endpoint &endpoint, const ChatRequest &request, QObject *parent)
    : QObject(parent)
    , m_mayRefuseTools(!request.tools.isEmpty()
                       && std::ranges::count(request.messages, Message::Role::Tool, &Message::role)
                              == 0)
    , m_hasTemperature(request.temperature.has_value())
{
    std::unique_ptr<Codec> codec = makeCodec(protocolFor(endpoint, request));
    m_sent = endpoint.request(codec->path(), compactJson(codec->requestBody(request, endpoint)));
    m_reader.emplace(std::move(codec), endpoint.baseUrl.authority(), m_sent.secrets);

    m_retryTimer.setSingleShot(true);
    m_retryTimer.setTimerType(Qt::PreciseTimer); // A coarse one may come before Retry-After.
    m_retryTimer.callOnTimeout(this, &ChatStream::send);
    m_stallTimer.setSingleShot(true);
    m_stallTimer.setInterval(m_sent.idleTimeout);
    m_stallTimer.callOnTimeout(this, [this] {
        const auto seconds = std::chrono::ceil<std::chrono::seconds>(m_sent.idleTimeout).count();
        pass(m_reader->close(tr("%1 added nothing for %2 s.")
                                 .arg(m_sent.url.authority(), QString::number(seconds))));
    });
    send();
}

void ChatStream::cancel()
{
    m_isOver = true;
    m_retryTimer.stop();
    m_stallTimer.stop();
    m_call->cancel();
}

void ChatStream::send()
{
    delete std::exchange(m_call, new HttpCall(m_sent, this));
    connect(m_call, &HttpCall::finished, this, &ChatStream::connectionEnded);
    connect(m_call, &HttpCall::received, this, [this](const QByteArray &bytes) {
        if (!m_stallTimer.isActive())
            m_stallTimer.start();
        pass(m_reader->read(bytes, m_call->contentType()));
    });
}

void ChatStream::pass(const ChatDelta &delta)
{
    const bool progresses =
        !delta.text.isEmpty() || !delta.reasoning.isEmpty() || delta.heldSize > 0;
    if (progresses) {
        m_hasBegun = true;
        m_stallTimer.start();
    }
    if (progresses || delta.usage)
        emit received(delta);
    if (const std::optional<Ending> ending = m_reader->ending()) {
        // Some servers refuse under the status 200.
        if (ending->status == AnswerStatus::Failed && !m_hasBegun)
            m_refusal = refusalIn(ending->reason.toUtf8());
        finish(*ending);
    }
}

void ChatStream::connectionEnded(const Result<> &outcome)
{
    if (outcome || outcome.error().code == "cut")
        return pass(m_reader->close(outcome ? QString() : outcome.error().message));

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

ChatStream::Refusal ChatStream::refusalIn(const QByteArray &words) const
{
    static const QRegularExpression tools(u"tool|function.?call|工具"_s);
    static const QRegularExpression denial(
        u"support|requires --|--enable|不支持|not (?:allowed|permitted|available|enabled)"
        u"|(?:unknown|unrecogni[sz]ed|unexpected) (?:request )?(?:field|parameter|argument|keyword)"_s);
    const QString text = QString::fromUtf8(words).toLower();
    if (m_hasTemperature && text.contains("temperature"))
        return Refusal::Temperature;
    if (text.contains("reasoning.summary") || text.contains("reasoning summaries"))
        return Refusal::ReasoningSummary;
    if (text.contains("encrypted content is not supported"))
        return Refusal::EncryptedReasoning;
    return m_mayRefuseTools && text.contains(tools) && text.contains(denial) ? Refusal::Tools
                                                                             : Refusal::None;
}

void ChatStream::finish(const Ending &ending)
{
    if (m_isOver)
        return;
    cancel();
    emit finished(ending.status, ending.reason);
}

} // namespace sw
