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
    enum class Refusal {
        None,
        Tools,
        Temperature,
        ReasoningSummary,
        EncryptedReasoning,
        Reasoning,   ///< The model cannot reason.
        NoReasoning, ///< The model cannot do without.
        TemplateOptions,
        ContextSize, ///< A larger one than contextTokens() may hold the prompt.
    };

    ChatStream(const Endpoint &endpoint, ChatRequest request, QObject *parent);
    ~ChatStream() override;

    const HttpRequest &sent() const { return m_sent; }
    Message reply() const { return m_reader->reply(); }
    Refusal refusal() const { return m_refusal; }
    int contextTokens() const { return m_request.contextTokens; }

    /// It waits for other requests to leave room on a local server. dequeued() follows.
    bool isQueued() const { return !m_call && !m_isOver; }

    /// The answer failed only because it ended, properly, with nothing in it.
    bool wasEmpty() const { return m_wasEmpty; }

    /// The user is waiting to hear whether the server works, and not for it to.
    void neverRetry() { m_retries = std::numeric_limits<int>::max(); }

    /// Closes the connection. No signal follows.
    void cancel();

signals:
    void dequeued();
    void received(const sw::ChatDelta &delta);

    /// `number` counts from 1.
    void retrying(const QString &cause, int number, std::chrono::milliseconds delay);

    /// `reason` is empty for a complete answer.
    void finished(sw::AnswerStatus status, const QString &reason);

private:
    void sendWhenThereIsRoom();
    void send();
    void pass(const ChatDelta &delta);
    void connectionEnded(const Result<> &outcome);
    Refusal refusalIn(const QByteArray &words) const;
    Ending checkedAgainstCount(const Ending &ending) const;
    void finish(const Ending &ending);

    const Endpoint m_endpoint;
    ChatRequest m_request;
    HttpRequest m_sent;
    std::optional<ReplyReader> m_reader;
    HttpCall *m_call = nullptr;
    QTimer m_retryTimer;
    QTimer m_stallTimer; ///< Comments and pings keep a connection alive, but are no answer.
    int m_retries = 0;
    Refusal m_refusal = Refusal::None;
    bool m_hasBegun = false;
    bool m_wasEmpty = false;
    bool m_isOver = false;
};

} // namespace sw
