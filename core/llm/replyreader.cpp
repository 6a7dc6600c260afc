#include "core/llm/replyreader.h"

#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/tokens.h"
#include "core/base/tr.h"
#include "core/llm/httperrors.h"

#include <cmath>

namespace sw {
namespace {

AnswerOutcome pastTheLimit()
{
    return {AnswerStatus::Truncated,
            Tr::tr("The answer passed the limit of %1 MiB.").arg(limits::replyBytes / limits::MiB)};
}

} // namespace

ReplyReader::ReplyReader(std::unique_ptr<Codec> codec, QString server, QStringList secrets,
                         const QStringList &prompt)
    : m_codec(std::move(codec))
    , m_server(std::move(server))
    , m_secrets(std::move(secrets))
    , m_inlineReasoning(prompt)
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
    for (const QByteArray &data : eventsIn(bytes))
        apply(data, sum);
    if (!m_ending
        && std::max(m_heldBytes + m_events.pendingBytes(), m_bytesWithoutProgress)
               > limits::replyBytes)
        end(pastTheLimit(), sum);
    return sum;
}

ChatDelta ReplyReader::close(const QString &cause)
{
    ChatDelta sum;
    const bool isWhole = parseJson(m_unparsed).has_value();
    if (isWhole)
        apply(m_unparsed, sum);
    if (m_ending)
        return sum;
    add({.isLast = true}, sum);
    if ((isWhole && !m_codec->streamsLines()) || finishReasonNamed(m_finish)) {
        end(endingOfAnswer(), sum);
    } else {
        end({AnswerStatus::Interrupted,
             Tr::tr("%1 The answer is incomplete.")
                 .arg(cause.isEmpty() ? Tr::tr("The stream from %1 was cut.").arg(m_server)
                                      : cause)},
            sum);
    }
    return sum;
}

Message ReplyReader::reply() const
{
    Message message = m_codec->reply();
    message.text = m_text;
    return message;
}

QList<QByteArray> ReplyReader::eventsIn(const QByteArray &bytes)
{
    if (!m_isWholeJson.value_or(false))
        return m_events.feed(bytes);
    m_unparsed += bytes;
    if (!m_codec->streamsLines() || !bytes.contains('\n'))
        return {};
    QList<QByteArray> lines = m_unparsed.split('\n');
    m_unparsed = lines.takeLast();
    return lines;
}

void ReplyReader::apply(const QByteArray &data, ChatDelta &sum)
{
    if (m_ending)
        return;
    const Result<ChatDelta> delta = m_codec->read(data);
    if (!delta) {
        end({AnswerStatus::Failed,
             Tr::tr("%1 sent an error: %2")
                 .arg(m_server, quoteServer(delta.error().message, m_secrets))},
            sum);
        return;
    }
    // Check the limit for each event, since one read may hold many events and the terminator too.
    const qint64 added =
        delta->text.toUtf8().size() + delta->reasoning.toUtf8().size() + delta->heldSize;
    m_heldBytes += added;
    if (m_heldBytes > limits::replyBytes) {
        end(pastTheLimit(), sum);
        return;
    }
    if (added > 0)
        m_bytesWithoutProgress = 0;
    add(*delta, sum);
    // Usage comes after the finish reason, so reading goes on until the terminator.
    if (delta->isLast)
        end(endingOfAnswer(), sum);
}

void ReplyReader::add(ChatDelta delta, ChatDelta &sum)
{
    const bool isFinished = finishReasonNamed(delta.finish).has_value();
    m_inlineReasoning.separate(delta, isFinished || delta.isLast);
    if (delta.retractsText) {
        delta.reasoning.prepend(std::exchange(m_text, {}));
        sum.text.clear();
        sum.retractsText = true;
    }
    m_text += delta.text;
    m_reasoning += delta.reasoning;
    if (delta.hasHiddenReasoning)
        m_hasHiddenReasoning = true;
    sum.text += delta.text;
    sum.reasoning += delta.reasoning;
    sum.heldSize += delta.heldSize;
    if (delta.usage)
        m_usage = sum.usage = delta.usage;
    // A later "stop" must not hide an earlier reason, such as "length".
    if (isFinished
        && finishReasonNamed(m_finish).value_or(FinishReason::Natural) == FinishReason::Natural)
        m_finish = delta.finish;
}

void ReplyReader::end(const AnswerOutcome &ending, ChatDelta &sum)
{
    add({.isLast = true}, sum);
    if (m_usage)
        m_usage = sum.usage = withReasoningCounted(*m_usage);
    m_ending = ending;
}

Usage ReplyReader::withReasoningCounted(Usage usage) const
{
    if (usage.reasoningTokens > 0 || (m_reasoning.trimmed().isEmpty() && !m_hasHiddenReasoning))
        return usage;
    // Estimate the answer's tokens from its share of the text. That is too high if the reasoning
    // came as a summary, so cap it by the answer's own length.
    const double answer = double(estimateTokens(m_text));
    const double share = answer / std::max(answer + double(estimateTokens(m_reasoning)), 1.0);
    usage.reasoningTokens =
        usage.outputTokens
        - std::llround(std::min(share * double(usage.outputTokens), 1.3 * answer));
    usage.isReasoningEstimated = true;
    return usage;
}

AnswerOutcome ReplyReader::endingOfAnswer() const
{
    switch (finishReasonNamed(m_finish).value_or(FinishReason::Natural)) {
    case FinishReason::Length:
        return {
            AnswerStatus::Truncated,
            Tr::tr(
                "The answer was cut off at the token limit or at the end of the model's context.")};
    case FinishReason::Paused:
        return {AnswerStatus::Truncated, Tr::tr("The server paused the answer before its end.")};
    case FinishReason::Filtered:
        return {AnswerStatus::Failed,
                Tr::tr("The provider's content filter ended the answer, with the reason “%1”.")
                    .arg(quoteServer(m_finish, m_secrets))};
    case FinishReason::Unknown:
        return {AnswerStatus::Failed, Tr::tr("The server ended the answer with the reason “%1”.")
                                          .arg(quoteServer(m_finish, m_secrets))};
    case FinishReason::Natural:
        break;
    }
    if (m_text.trimmed().isEmpty() && m_codec->reply().calls.isEmpty())
        return {
            AnswerStatus::Failed,
            m_reasoning.trimmed().isEmpty()
                ? Tr::tr("The answer was empty. The prompt may be longer than the model's context.")
                : Tr::tr("The answer was empty: the model only reasoned."),
            true};
    return {};
}

} // namespace sw
