#include "core/llm/chatstream.h"

#include "core/base/inputlimits.h"
#include "core/llm/httpcall.h"
#include "core/llm/httperrors.h"
#include "core/llm/openaichat.h"

namespace sw {

ChatStream::ChatStream(const Endpoint &endpoint, const ChatRequest &request, QObject *parent)
    : QObject(parent)
    , m_endpoint(endpoint)
    , m_requestBody(openai::requestBody(request, endpoint.baseUrl))
    , m_call(new HttpCall({endpoint.urlFor(openai::chatPath), endpoint.key, m_requestBody}, this))
{
    connect(m_call, &HttpCall::received, this, &ChatStream::read);
    connect(m_call, &HttpCall::finished, this, &ChatStream::connectionEnded);
}

void ChatStream::cancel()
{
    m_isOver = true;
    m_call->cancel();
}

bool ChatStream::isEventStream() const
{
    // Some servers stream under no content type, or as plain text.
    return !m_call->contentType().startsWith("application/json");
}

void ChatStream::read(const QByteArray &bytes)
{
    if (m_call->contentType().startsWith("text/html")) {
        finish(AnswerStatus::Failed,
               tr("%1 answered with a web page. Check the address; it usually ends in /v1.")
                   .arg(m_endpoint.baseUrl.authority()));
    } else if (isEventStream()) {
        for (const QByteArray &data : m_events.feed(bytes))
            apply(data);
    } else {
        m_wholeBody += bytes;
    }

    if (m_answerBytes + m_events.pendingBytes() + m_wholeBody.size() > limits::replyBytes) {
        finish(AnswerStatus::Truncated,
               tr("The answer passed the limit of %1 MiB.").arg(limits::replyBytes / limits::MiB));
    }
}

void ChatStream::apply(const QByteArray &data)
{
    if (m_isOver)
        return;
    const Result<ChatDelta> delta = openai::readDelta(data);
    if (!delta) {
        finish(AnswerStatus::Failed, tr("%1 sent an error: %2")
                                         .arg(m_endpoint.baseUrl.authority(),
                                              quoteServer(delta.error().message, m_endpoint.key)));
        return;
    }
    m_answerBytes += delta->text.toUtf8().size() + delta->reasoning.toUtf8().size();
    m_hasText = m_hasText || !delta->text.trimmed().isEmpty();
    if (delta->finish)
        m_finishReason = delta->finish;
    emit received(*delta);
    // Usage comes after the finish reason, so reading goes on until the terminator.
    if (delta->isLast)
        answerEnded();
}

void ChatStream::connectionEnded(const Result<> &outcome)
{
    if (!outcome && outcome.error().code != "cut") {
        finish(AnswerStatus::Failed, outcome.error().message);
    } else if (!isEventStream() && isWholeJsonBody(outcome, m_wholeBody)) {
        apply(m_wholeBody);
        answerEnded();
    } else if (m_finishReason) {
        answerEnded();
    } else {
        const QString cause =
            outcome ? tr("The stream from %1 was cut.").arg(m_endpoint.baseUrl.authority())
                    : outcome.error().message;
        finish(AnswerStatus::Interrupted, tr("%1 The answer is incomplete.").arg(cause));
    }
}

void ChatStream::answerEnded()
{
    if (m_finishReason == FinishReason::Length) {
        finish(AnswerStatus::Truncated,
               tr("The answer was cut off at the token limit or at the end "
                  "of the model's context."));
    } else if (m_finishReason == FinishReason::Filtered) {
        finish(AnswerStatus::Failed, tr("The provider's content filter ended the answer."));
    } else if (!m_hasText) {
        finish(AnswerStatus::Failed, tr("The answer was empty. The prompt may be longer than the "
                                        "model's context."));
    } else {
        finish(AnswerStatus::Complete, {});
    }
}

void ChatStream::finish(AnswerStatus status, const QString &reason)
{
    if (m_isOver)
        return;
    cancel();
    emit finished(status, reason);
}

} // namespace sw
