#include "core/agent/modelclient.h"

#include "core/llm/providers.h"
#include "core/llm/retrypolicy.h"

namespace sw {

ModelClient::ModelClient(Providers &providers, const Arm &arm, ChatRequest sampling)
    : m_providers(providers)
    , m_arm(arm)
    , m_sampling(std::move(sampling))
{
}

void ModelClient::open(const std::function<void(const Result<> &)> &done)
{
    m_providers.open(m_arm.provider, this, [this, done](const Result<Endpoint> &endpoint) {
        done(endpoint.map([this](const Endpoint &opened) {
            m_endpoint = opened;
            if (!opened.remark.isEmpty())
                emit noted(opened.remark);
        }));
    });
}

bool ModelClient::takesTools() const
{
    return !m_endpoint.ignoresTools && m_providers.takesTools(m_arm.provider, m_sampling.model);
}

void ModelClient::send(const ChatRequest &request, const std::function<void(const Reply &)> &done)
{
    m_stream = new ChatStream(m_endpoint, request, this);
    m_streamHasBegun = false;
    m_streamUsage.reset();
    connect(m_stream, &ChatStream::dequeued, this, [this] { emit waiting(false); });
    connect(m_stream, &ChatStream::received, this, [this](const ChatDelta &delta) {
        m_streamHasBegun = true;
        if (delta.usage)
            m_streamUsage = delta.usage;
        emit received(delta);
    });
    connect(m_stream, &ChatStream::retrying, this,
            [this](const QString &cause, int number, std::chrono::milliseconds delay) {
                emit retrying(retryNotice(cause, number, delay));
            });
    connect(m_stream, &ChatStream::finished, this,
            [this, done](AnswerStatus status, const QString &error) {
                const Reply reply{status, error, m_stream->reply(), m_stream->wasEmpty(),
                                  dropRefused(m_stream->refusal())};
                cancel();
                done(reply);
            });
    emit sent({m_stream->sent().head(), m_stream->sent().json});
    emit waiting(m_stream->isQueued());
}

void ModelClient::cancel()
{
    if (!m_stream)
        return;
    m_stream->cancel();
    m_stream->deleteLater();
    m_stream = nullptr;
    // A request that was refused used nothing. For one that began, no report means unknown.
    if (m_streamUsage)
        m_usage = m_usage.value_or(Usage{.cost = 0}) + withCost(*m_streamUsage);
    else if (m_streamHasBegun)
        m_lacksSomeUsage = true;
    emit usageChanged();
}

/// Returns whether the request can be made again without what the server refused.
bool ModelClient::dropRefused(ChatStream::Refusal refusal)
{
    using enum ChatStream::Refusal;
    switch (refusal) {
    case Tools:
        m_providers.noteToolsRefused(m_arm.provider, m_sampling.model);
        return true;
    case Temperature:
        if (m_arm.setup.temperature)
            return false; // The user chose it, so it is theirs to change.
        m_sampling.temperature.reset();
        emit noted(tr("The model refused the skill's temperature, so none was sent."));
        return true;
    case ReasoningSummary:
        return std::exchange(m_sampling.asksForSummary, false);
    case EncryptedReasoning:
        return std::exchange(m_sampling.asksForEncrypted, false);
    case TemplateOptions:
        return std::exchange(m_sampling.setsTemplateOptions, false);
    case ToolImages:
        emit noted(tr("The model refused an image that it had read, so it was shown none."));
        return std::exchange(m_sampling.showsToolImages, false);
    case Reasoning:
        m_sampling.reasoning.clear();
        emit noted(tr("This model has no setting for reasoning, so none was sent."));
        return true;
    case NoReasoning:
        m_sampling.reasoning = "low";
        emit noted(tr("This model cannot turn its reasoning off, so it was set to low."));
        return true;
    case ContextSize:
        m_sampling.contextTokens = 2 * m_stream->contextTokens();
        return true;
    case None:
        break;
    }
    return false;
}

Usage ModelClient::withCost(Usage usage)
{
    if (usage.cost)
        return usage;
    const ModelFacts facts = m_arm.provider.factsOf(m_sampling.model);
    usage.cost = facts.costOf(usage);
    if (usage.cost && usage.cacheReadTokens > 0 && !facts.cacheReadPrice)
        emit noted(
            tr("Cached input is counted at the full price, since the provider has none for it."));
    return usage;
}

} // namespace sw
