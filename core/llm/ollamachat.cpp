#include "core/llm/ollamachat.h"

#include "core/base/json.h"
#include "core/llm/openaichat.h"

#include <QJsonArray>

namespace sw {
namespace {

QJsonArray ollamaMessages(const ChatRequest &request)
{
    QJsonArray messages;
    if (!request.systemPrompt.isEmpty())
        messages.append(QJsonObject{{"role", "system"}, {"content", request.systemPrompt}});
    QHash<QString, QString> toolNames;
    for (const Message &message : request.messages) {
        QJsonObject json{{"role", message.role == Message::Role::User ? "user" : "assistant"},
                         {"content", message.text}};
        if (message.role == Message::Role::Tool) {
            json.insert("role", "tool");
            json.insert("tool_call_id", message.callId);
            json.insert("tool_name", toolNames.value(message.callId));
        }
        QJsonArray images;
        for (const Image &image : message.images)
            images.append(image.base64());
        if (!images.isEmpty())
            json.insert("images", images);
        QJsonArray calls;
        for (const ToolCall &call : message.calls) {
            toolNames.insert(call.id, call.name);
            calls.append(QJsonObject{
                {"id", call.id},
                {"function", QJsonObject{{"name", call.name}, {"arguments", call.input()}}}});
        }
        if (!calls.isEmpty())
            json.insert("tool_calls", calls);
        messages.append(json);
    }
    return messages;
}

} // namespace

QJsonObject OllamaChat::requestBody(const ChatRequest &request, const Endpoint &)
{
    QJsonObject options{{"num_ctx", request.contextTokens}};
    if (request.temperature)
        options.insert("temperature", *request.temperature);
    if (request.maxTokens)
        options.insert("num_predict", *request.maxTokens);
    QJsonObject body{{"model", request.model}, {"messages", ollamaMessages(request)},
                     {"options", options},     {"stream", true},
                     {"truncate", false},      {"shift", false}};
    if (!request.tools.isEmpty())
        body.insert("tools", functionTools(request.tools));
    if (!request.reasoning.isEmpty())
        body.insert("think", request.reasoning == "none" ? QJsonValue(false) : request.reasoning);
    return body;
}

Result<ChatDelta> OllamaChat::readEvent(const QJsonValue &event)
{
    const QJsonValue message = event["message"];
    ChatDelta delta{.text = message["content"].toString(),
                    .reasoning = message["thinking"].toString(),
                    .finish = event["done_reason"].toString(),
                    .isLast = event["done"].toBool()};
    for (const QJsonValue call : message["tool_calls"].toArray()) {
        m_calls.append({callIdOrNew(call["id"].toString()), call["function"]["name"].toString(),
                        compactJson(call["function"]["arguments"].toObject())});
        delta.heldSize += compactJson(call).size() + 64;
    }
    if (event["prompt_eval_count"].isDouble())
        delta.usage =
            Usage{tokenCount(event["prompt_eval_count"]), tokenCount(event["eval_count"])};
    return delta;
}

} // namespace sw
