#pragma once

#include "core/llm/codec.h"
#include "core/llm/eventstream.h"
#include "core/llm/inlinereasoning.h"

namespace sw {

/// How an answer ended, and why if it is not complete.
struct Ending
{
    AnswerStatus status = AnswerStatus::Complete;
    QString reason;
    bool isEmpty = false;
};

/// Turns the bytes of a successful response into an answer, in bounded memory. The answer is
/// complete only if the protocol says so; the way that the connection ends proves nothing.
class ReplyReader final
{
public:
    ReplyReader(std::unique_ptr<Codec> codec, QString server, QStringList secrets,
                const QStringList &prompt = {});

    /// What these bytes add. Nothing once there is an ending.
    ChatDelta read(const QByteArray &bytes, const QString &contentType);

    /// There are no more bytes, for that `cause` if it is not empty.
    ChatDelta close(const QString &cause);

    const std::optional<Ending> &ending() const { return m_ending; }
    const std::optional<Usage> &usage() const { return m_usage; }

    /// The whole message, with its tool calls.
    Message reply() const;

private:
    QList<QByteArray> eventsIn(const QByteArray &bytes);
    void apply(const QByteArray &data, ChatDelta &sum);
    void add(ChatDelta delta, ChatDelta &sum);
    void end(const Ending &ending, ChatDelta &sum);
    Usage withReasoningCounted(Usage usage) const;
    Ending endingOfAnswer() const;

    const std::unique_ptr<Codec> m_codec;
    const QString m_server;
    const QStringList m_secrets;
    EventStreamParser m_events;
    InlineReasoning m_inlineReasoning;
    QByteArray m_unparsed; ///< A whole body, or a line, that has not ended.
    std::optional<bool> m_isWholeJson;
    QString m_text;
    qint64 m_heldBytes = 0;
    qint64 m_bytesWithoutProgress = 0;
    QString m_reasoning;
    bool m_hasHiddenReasoning = false;
    std::optional<Usage> m_usage;
    QString m_finish;
    std::optional<Ending> m_ending;
};

} // namespace sw
