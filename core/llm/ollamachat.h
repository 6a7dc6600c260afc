#pragma once

#include "core/llm/codec.h"

namespace sw {

/// Ollama's native protocol. Through the compatible ones, Ollama silently truncates a long prompt
/// and cannot be asked for a larger context.
class OllamaChat final : public Codec
{
public:
    QString path() const override { return "/api/chat"; }
    bool streamsLines() const override { return true; }
    QJsonObject requestBody(const ChatRequest &request, const Endpoint &endpoint) override;
    Message reply() const override { return {.role = Message::Role::Assistant, .calls = m_calls}; }

protected:
    Result<ChatDelta> readEvent(const QJsonValue &event) override;

private:
    QList<ToolCall> m_calls;
};

} // namespace sw
