#pragma once

#include "core/llm/replyreader.h"

#include <QTimer>

namespace sw {

/// Sends one chat request and streams its answer. It asks again by itself only where the server
/// cannot have begun; see retryDelay().
class ChatStream final : public QObject
{
    Q_OBJECT

public:
    /// A part of a request that a server said it does not take.
    enum class Refusal { None, Tools, Temperature, ReasoningSummary, EncryptedReasoning };

    ChatStream(const Endpoint &endpoint, const ChatRequest &request, QObject *parent);

    const HttpRequest &sent() const { return m_sent; }
    Message reply() const { return m_reader->reply(); }
    Refusal refusal() const { return m_refusal; }

    /// The answer failed only because it ended, properly, with nothing in it.
    bool wasEmpty() const { return m_reader->ending().value_or(Ending()).isEmpty; }

    /// The user is waiting to hear whether the server works, and not for it to.
    void neverRetry() { m_retries = std::numeric_limits<int>::max(); }

    /// Closes the connection. No signal follows.
    void cancel();

signals:
    void received(const sw::ChatDelta &delta);

    /// `number` counts from 1.
    void retrying(const QString &cause, int number, std::chrono::milliseconds delay);

    /// `reason` is empty for a complete answer.
    void finished(sw::AnswerStatus status, const QString &reason);

private:
    void send();
    void pass(const ChatDelta &delta);
    void connectionEnded(const Result<> &outcome);
    Refusal refusalIn(const QByteArray &words) const;
    void finish(const Ending &ending);

    const bool m_mayRefuseTools; ///< Not once the model has called one.
    const bool m_hasTemperature;
    HttpRequest m_sent;
    std::optional<ReplyReader> m_reader;
    HttpCall *m_call = nullptr;
    QTimer m_retryTimer;
    QTimer m_stallTimer; ///< Comments and pings keep a connection alive, but are no answer.
    int m_retries = 0;
    Refusal m_refusal = Refusal::None;
    bool m_hasBegun = false;
    bool m_isOver = false;
};

} // namespace sw
