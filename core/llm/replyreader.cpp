#include "core/llm/replyreader.h"

#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/llm/httperrors.h"

namespace sw {

ReplyReader::ReplyReader(std::unique_ptr<Codec> codec, QString server, QStringList secrets)
    : m_codec(std::move(codec))
    , m_server(std::move(server))
    , m_secrets(std::move(secrets))
{
}

ChatDelta ReplyReader::read(const QByteArray &bytes, const QString &contentType)
{
    ChatDelta sum;
    if (m_ending)
        return sum;
    // Servers are careless with the content type, so the first byte decides.
    if (const QByteArray start = m_isWholeJson ? QByteArray() : bytes.trimmed().left(1);
        !start.isEmpty()) {
        m_isWholeJson = start == "{" || start == "[";
        if (start == "<"
            || (contentType.startsWith("text/html") && start != "d" && start != "e"
                && !*m_isWholeJson)) {
            m_ending = {
                AnswerStatus::Failed,
                Tr::tr("%1 answered with a web page. Check the address; it usually ends in /v1.")
                    .arg(m_server)};
            return sum;
        }
    }
    m_bytesWithoutProgress += bytes.size();
    if (m_isWholeJson.value_or(false)) {
        m_wholeBody += bytes;
    } else {
        for (const QByteArray &data : m_events.feed(bytes))
            apply(data, sum);
    }
    if (!m_ending
        && std::max(m_heldBytes + m_events.pendingBytes(), m_bytesWithoutProgress)
               > limits::replyBytes)
        m_ending = {
            AnswerStatus::Truncated,
            Tr::tr("The answer passed the limit of %1 MiB.").arg(limits::replyBytes / limits::MiB)};
    return sum;
}

ChatDelta ReplyReader::close(const QString &cause)
{
    ChatDelta sum;
    const bool isWhole = m_isWholeJson.value_or(false) && parseJson(m_wholeBody);
    if (isWhole)
        apply(m_wholeBody, sum);
    if (m_ending)
        return sum;
    if (isWhole || m_finishReason) {
        m_ending = endingOfAnswer();
    } else {
        m_ending = {AnswerStatus::Interrupted,
                    Tr::tr("%1 The answer is incomplete.")
                        .arg(cause.isEmpty() ? Tr::tr("The stream from %1 was cut.").arg(m_server)
                                             : cause)};
    }
    return sum;
}

Message ReplyReader::reply() const
{
    Message message = m_codec->reply();
    message.text = m_text;
    return message;
}

void ReplyReader::apply(const QByteArray &data, ChatDelta &sum)
{
    if (m_ending)
        return;
    const Result<ChatDelta> delta = m_codec->read(data);
    if (!delta) {
        m_ending = {AnswerStatus::Failed,
                    Tr::tr("%1 sent an error: %2")
                        .arg(m_server, quoteServer(delta.error().message, m_secrets))};
        return;
    }
    const qint64 added =
        delta->text.toUtf8().size() + delta->reasoning.toUtf8().size() + delta->heldSize;
    m_heldBytes += added;
    m_bytesWithoutProgress = added > 0 ? 0 : m_bytesWithoutProgress;
    m_text += delta->text;
    sum.text += delta->text;
    sum.reasoning += delta->reasoning;
    sum.heldSize += delta->heldSize;
    sum.usage = delta->usage ? delta->usage : sum.usage;
    // A later "stop" does not make a cut answer whole.
    if (delta->finish && m_finishReason.value_or(FinishReason::Natural) == FinishReason::Natural)
        m_finishReason = delta->finish;
    // Usage comes after the finish reason, so reading goes on until the terminator.
    if (delta->isLast)
        m_ending = endingOfAnswer();
}

Ending ReplyReader::endingOfAnswer() const
{
    switch (m_finishReason.value_or(FinishReason::Natural)) {
    case FinishReason::Length:
        return {
            AnswerStatus::Truncated,
            Tr::tr(
                "The answer was cut off at the token limit or at the end of the model's context.")};
    case FinishReason::Paused:
        return {AnswerStatus::Truncated, Tr::tr("The server paused the answer before its end.")};
    case FinishReason::Filtered:
        return {AnswerStatus::Failed, Tr::tr("The provider's content filter ended the answer.")};
    case FinishReason::Natural:
        break;
    }
    if (m_text.trimmed().isEmpty() && m_codec->reply().calls.isEmpty())
        return {AnswerStatus::Failed,
                Tr::tr("The answer was empty. The prompt may be longer than the model's context."),
                true};
    return {};
}

} // namespace sw
