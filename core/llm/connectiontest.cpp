#include "core/llm/connectiontest.h"

#include "core/llm/chatstream.h"

namespace sw {

ConnectionTest::ConnectionTest(Endpoint endpoint, QString model, QObject *parent)
    : QObject(parent)
    , m_endpoint(std::move(endpoint))
    , m_model(std::move(model))
{
    fetchModels(m_endpoint, std::chrono::seconds(20), this,
                std::bind_front(&ConnectionTest::listed, this));
}

void ConnectionTest::listed(const Result<ModelList> &models)
{
    if (models) {
        emit modelsListed(*models);
        if (m_model.isEmpty() && models->names.size() == 1)
            m_model = models->names.first();
    }
    // A server with no list may still answer for a model that the user named.
    if (m_model.isEmpty()) {
        emit finished(models.map([](const ModelList &) { return QString(); }));
        return;
    }

    const ChatRequest greeting{
        .model = m_model, .messages = {{Message::Role::User, "Say OK."}}, .maxTokens = 16};
    auto *stream = new ChatStream(m_endpoint, greeting, this);
    stream->neverRetry();
    connect(stream, &ChatStream::finished, this,
            [this](AnswerStatus status, const QString &reason) {
                const bool answered =
                    status == AnswerStatus::Complete || status == AnswerStatus::Truncated;
                emit finished(answered ? Result<QString>(m_model) : fail(reason));
            });
}

} // namespace sw
