#pragma once

#include "core/llm/codec.h"
#include "core/llm/eventstream.h"
#include "core/llm/inlinereasoning.h"

namespace sw {

/// How an answer ended, and why if it is not complete.
struct AnswerOutcome
{
    AnswerStatus status = AnswerStatus::Complete;
    QString reason;
    bool isEmpty = false;
};

/// Turns the bytes of a successful response into an answer, in bounded memory. The answer is
/// complete only if the protocol says so, however the connection ends.
class ReplyReader final
{
public:
    ReplyReader(std::unique_ptr<Codec> codec, QString server, QStringList secrets,
                const QStringList &prompt = {});

    /// Returns what these bytes add to the answer; an empty delta once it has ended.
    ChatDelta read(const QByteArray &bytes, const QString &contentType);

    /// Signals the end of the input. `cause` is the connection's error, if any.
    ChatDelta close(const QString &cause);

    const std::optional<AnswerOutcome> &ending() const { return m_ending; }
    const std::optional<Usage> &usage() const { return m_usage; }

    /// The whole message, with its tool calls.
    Message reply() const;

private:
    QList<QByteArray> eventsIn(const QByteArray &bytes);
    void apply(const QByteArray &data, ChatDelta &sum);
    void add(ChatDelta delta, ChatDelta &sum);
    void end(const AnswerOutcome &ending, ChatDelta &sum);
    Usage withReasoningCounted(Usage usage) const;
    AnswerOutcome endingOfAnswer() const;

    const std::unique_ptr<Codec> m_codec;
    const QString m_server;
    const QStringList m_secrets;
    EventStreamParser m_events;
    InlineReasoning m_inlineReasoning;
    QByteArray m_unparsed; ///< An incomplete body or line.
    std::optional<bool> m_isWholeJson;
    QString m_text;
    qint64 m_heldBytes = 0;
    qint64 m_bytesWithoutProgress = 0;
    QString m_reasoning;
    bool m_hasHiddenReasoning = false;
    std::optional<Usage> m_usage;
    QString m_finish;
    std::optional<AnswerOutcome> m_ending;
};

} // namespace sw
