#pragma once

#include "core/base/result.h"
#include "core/llm/chat.h"
#include "core/llm/eventstream.h"

#include <QObject>

namespace sw {

class HttpCall;

/// Sends one chat request and streams its answer. An answer is complete only if the protocol says
/// so; the way that the connection ends proves nothing.
class ChatStream final : public QObject
{
    Q_OBJECT

public:
    ChatStream(const Endpoint &endpoint, const ChatRequest &request, QObject *parent);

    const QByteArray &requestBody() const { return m_requestBody; }

    /// Closes the connection. No signal follows.
    void cancel();

signals:
    void received(const sw::ChatDelta &delta);

    /// `reason` is empty for a complete answer.
    void finished(sw::AnswerStatus status, const QString &reason);

private:
    bool isEventStream() const;
    void read(const QByteArray &bytes);
    void apply(const QByteArray &data);
    void connectionEnded(const Result<> &outcome);
    void answerEnded();
    void finish(AnswerStatus status, const QString &reason);

    const Endpoint m_endpoint;
    const QByteArray m_requestBody;
    HttpCall *m_call;
    EventStreamParser m_events;
    QByteArray m_wholeBody;
    std::optional<FinishReason> m_finishReason;
    qint64 m_answerBytes = 0;
    bool m_hasText = false;
    bool m_isOver = false;
};

} // namespace sw
