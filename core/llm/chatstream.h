#pragma once

#include "core/llm/replyreader.h"

#include <QTimer>

namespace sw {

/// Sends one chat request and streams its answer. Retries only if the server cannot have started
/// answering; see retryDelay().
class ChatStream final : public QObject
{
    Q_OBJECT

public:
    /// The part of a request that the server rejected.
    enum class Refusal {
        None,
        Tools,
        Temperature,
        ReasoningSummary,
        EncryptedReasoning,
        Reasoning,   ///< The model cannot reason.
        NoReasoning, ///< The model cannot have reasoning turned off.
        TemplateOptions,
        ToolImages,
        ContextSize, ///< The prompt may fit a context larger than contextTokens().
    };

    ChatStream(const Endpoint &endpoint, ChatRequest request, QObject *parent);
    ~ChatStream() override;

    const HttpRequest &sent() const { return m_sent; }
    Message reply() const { return m_reader->reply(); }
    Refusal refusal() const { return m_refusal; }
    int contextTokens() const { return m_request.contextTokens; }

    /// Whether the request is waiting for room in a local server's context. dequeued() follows.
    bool isQueued() const { return !m_call && !m_isOver; }

    /// Whether the answer failed only because it ended normally with no content.
    bool wasEmpty() const { return m_wasEmpty; }

    /// For connection tests, where the user wants a verdict now rather than an eventual answer.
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
    void handleDelta(const ChatDelta &delta);
    void connectionEnded(const Result<> &outcome);
    Refusal refusalIn(const QByteArray &message) const;
    AnswerOutcome checkedAgainstCount(const AnswerOutcome &ending) const;
    void finish(const AnswerOutcome &ending);

    const Endpoint m_endpoint;
    ChatRequest m_request;
    HttpRequest m_sent;
    std::optional<ReplyReader> m_reader;
    HttpCall *m_call = nullptr;
    QTimer m_retryTimer;
    QTimer m_stallTimer; ///< Unlike the idle timeout, not reset by comments and pings.
    int m_retries = 0;
    Refusal m_refusal = Refusal::None;
    bool m_hasBegun = false;
    bool m_wasEmpty = false;
    bool m_isOver = false;
};

} // namespace sw
