#pragma once

#include "core/llm/codec.h"

#include <QJsonArray>

namespace sw {

/// OpenAI's Responses protocol, without any state on the server.
class OpenAiResponses final : public Codec
{
public:
    QString path() const override { return "/responses"; }
    QJsonObject requestBody(const ChatRequest &request, const Endpoint &endpoint) override;
    Message reply() const override;

protected:
    Result<ChatDelta> readEvent(const QJsonValue &event) override;

private:
    Result<ChatDelta> readEnd(const QJsonValue &response);

    QJsonArray m_items;
    std::optional<int> m_maxTokens;
    bool m_isInCommentary = false; ///< In a commentary message, which counts as reasoning.
    bool m_hasText = false;
    bool m_hasReasoning = false;
};

} // namespace sw
