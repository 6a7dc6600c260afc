#include "core/llm/openaichat.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/llm/httperrors.h"

#include <QJsonArray>
#include <QJsonObject>

namespace sw::openai {
namespace {

/// OpenAI's newer models reject the old name, and most other servers ignore the new one.
QString outputCapField(const QUrl &baseUrl)
{
    const QString host = baseUrl.host();
    const bool isOpenAi = host.endsWith("api.openai.com") || host.endsWith(".openai.azure.com");
    return isOpenAi ? u"max_completion_tokens"_s : u"max_tokens"_s;
}

QJsonObject messageJson(const QString &role, const QString &content)
{
    return {{"role", role}, {"content", content}};
}

Result<QJsonValue> readJson(const QByteArray &data)
{
    Result<QJsonValue> json = parseJson(data);
    if (!json)
        return fail(Tr::tr("invalid JSON (%1)").arg(json.error().message));
    if (const QString error = serverErrorIn(*json); !error.isEmpty())
        return fail(error);
    return json;
}

/// Some servers send content as a list of typed parts.
QString contentText(const QJsonValue &content)
{
    QString text = content.toString();
    for (const QJsonValue part : content.toArray())
        text += part["text"].toString();
    return text;
}

} // namespace

QByteArray requestBody(const ChatRequest &request, const QUrl &baseUrl)
{
    QJsonArray messages;
    if (!request.systemPrompt.isEmpty())
        messages.append(messageJson("system", request.systemPrompt));
    for (const Message &message : request.messages)
        messages.append(
            messageJson(message.role == Message::Role::User ? "user" : "assistant", message.text));

    QJsonObject body{{"model", request.model},
                     {"messages", messages},
                     {"stream", true},
                     {"stream_options", QJsonObject{{"include_usage", true}}}};
    if (request.temperature)
        body.insert("temperature", *request.temperature);
    if (request.maxTokens)
        body.insert(outputCapField(baseUrl), *request.maxTokens);
    return compactJson(body);
}

Result<ChatDelta> readDelta(const QByteArray &data)
{
    if (const QByteArray trimmed = data.trimmed(); trimmed.isEmpty() || trimmed == "[DONE]")
        return ChatDelta{.isLast = !trimmed.isEmpty()};
    const Result<QJsonValue> json = readJson(data);
    if (!json)
        return fail(json.error());

    const QJsonValue choice = (*json)["choices"][0];
    const QJsonValue part = choice["delta"].isObject() ? choice["delta"] : choice["message"];
    ChatDelta delta;
    delta.text = contentText(part["content"]) + part["refusal"].toString();
    delta.reasoning = part["reasoning_content"].toString(part["reasoning"].toString());

    const QJsonValue usage = (*json)["usage"];
    if (usage["prompt_tokens"].isDouble() && usage["completion_tokens"].isDouble())
        delta.usage =
            Usage{usage["prompt_tokens"].toInteger(), usage["completion_tokens"].toInteger()};

    const QString reason = choice["finish_reason"].toString();
    if (reason == "length")
        delta.finish = FinishReason::Length;
    else if (reason == "content_filter")
        delta.finish = FinishReason::Filtered;
    else if (reason == "error" || reason == "abort" || reason == "insufficient_system_resource")
        return fail(Tr::tr("the answer ended with the reason “%1”").arg(reason));
    else if (!reason.isEmpty())
        delta.finish = FinishReason::Natural;
    return delta;
}

Result<QStringList> readModelList(const QByteArray &body)
{
    const Result<QJsonValue> json = readJson(body);
    if (!json)
        return fail(json.error());
    // Ollama sends `data: null` until it has a model.
    if (!json->toObject().contains("data"))
        return fail(Tr::tr("JSON with no “data”"));
    QStringList models;
    for (const QJsonValue model : (*json)["data"].toArray())
        models.append(model["id"].toString());
    models.removeAll(QString());
    models.sort(Qt::CaseInsensitive);
    return models;
}

} // namespace sw::openai
