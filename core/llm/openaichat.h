#pragma once

#include "core/llm/codec.h"

#include <QJsonArray>

namespace sw {

/// As this protocol declares them, and Ollama's too.
QJsonArray functionTools(const QList<ToolSpec> &tools);

/// The Chat Completions protocol, as OpenAI and compatible servers speak it.
class OpenAiChat final : public Codec
{
public:
    QString path() const override { return "/chat/completions"; }
    QJsonObject requestBody(const ChatRequest &request, const Endpoint &endpoint) override;
    Message reply() const override;

protected:
    Result<ChatDelta> readEvent(const QJsonValue &event) override;

private:
    struct PendingCall
    {
        ToolCall call;
        QJsonValue extra; ///< Gemini's signature.
    };

    void readCall(const QJsonValue &part);
    void readReasoningDetail(const QJsonObject &detail);

    QList<PendingCall> m_calls;
    QHash<qint64, qsizetype> m_callByIndex;
    QString m_reasoningKey; ///< Under which this server sends it, and takes it back.
    QString m_reasoning;
    QList<std::pair<QJsonObject, QString>> m_details; ///< OpenRouter's, each with its joined text.
};

} // namespace sw
