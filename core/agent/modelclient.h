#pragma once

#include "core/llm/chatstream.h"
#include "core/run/runrequest.h"
#include "core/run/runstore.h"

namespace sw {

/// A run's requests to its model, one at a time. It adds up their usage, and learns from the
/// server's refusals which settings to leave out.
class ModelClient final : public QObject
{
    Q_OBJECT

public:
    struct Reply
    {
        AnswerStatus status = AnswerStatus::Failed;
        QString error;
        Message message;
        /// The only failure is that the stream ended normally with no content.
        bool wasEmpty = false;
        /// The server refused a part of the request, and sampling() or takesTools() has changed.
        bool needsResending = false;
    };

    ModelClient(Providers &providers, const Arm &arm, ChatRequest sampling);

    /// Starts a local server or reads the key, if need be, and calls back later.
    void open(const std::function<void(const Result<> &)> &done);

    /// The model and its settings, without a prompt. Each request starts from this.
    const ChatRequest &sampling() const { return m_sampling; }
    bool takesTools() const;
    /// Summed over all requests; unknown if any request's usage is.
    std::optional<Usage> usage() const { return m_lacksSomeUsage ? std::nullopt : m_usage; }

    void send(const ChatRequest &request, const std::function<void(const Reply &)> &done);
    /// Closes the request under way, if there is one. Its `done` is not called.
    void cancel();

signals:
    void sent(const sw::SentRequest &request);
    /// Waiting for the server or, if `isQueued`, for a free slot on a local one.
    void waiting(bool isQueued);
    void received(const sw::ChatDelta &delta);
    void retrying(const QString &notice);
    void noted(const QString &text);
    void usageChanged();

private:
    bool dropRefused(ChatStream::Refusal refusal);
    Usage withCost(Usage usage);

    Providers &m_providers;
    const Arm &m_arm;
    ChatRequest m_sampling;
    Endpoint m_endpoint;
    std::optional<Usage> m_usage;
    bool m_lacksSomeUsage = false;

    // The request under way.
    ChatStream *m_stream = nullptr;
    bool m_streamHasBegun = false;
    std::optional<Usage> m_streamUsage;
};

} // namespace sw
