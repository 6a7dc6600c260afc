#pragma once

#include "core/llm/codec.h"

#include <QJsonArray>

namespace sw {

/// Tool declarations in the format of Chat Completions, which Ollama shares.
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
        QJsonValue extra; ///< Gemini's thought signature.
    };

    void readCall(const QJsonValue &part);
    void readReasoningDetail(const QJsonObject &detail);

    QList<PendingCall> m_calls;
    QHash<qint64, qsizetype> m_callByIndex;
    QString m_reasoningKey; ///< The key under which this server sends and accepts reasoning.
    QString m_reasoning;
    /// OpenRouter's reasoning details, each with its accumulated text.
    QList<std::pair<QJsonObject, QString>> m_details;
};

} // namespace sw
