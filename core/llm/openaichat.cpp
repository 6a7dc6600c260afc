#include "core/llm/openaichat.h"

#include "core/base/json.h"
#include "core/base/tr.h"

namespace sw {
namespace {

constexpr auto openAiKey = "openai"_L1;
constexpr auto signaturesKey = "signatures"_L1;
constexpr auto reasoningContentKey = "reasoning_content"_L1;

QJsonValue userContent(const Message &message)
{
    if (message.images.isEmpty())
        return message.text;
    QJsonArray parts;
    if (!message.text.isEmpty())
        parts.append(QJsonObject{{"type", "text"}, {"text", message.text}});
    for (const Image &image : message.images)
        parts.append(QJsonObject{{"type", "image_url"},
                                 {"image_url", QJsonObject{{"url", image.dataUrl()}}}});
    return parts;
}

QJsonObject assistantJson(const Message &message, bool hasTools, bool needsReasoning)
{
    // Reasoning matters only beside tools, where DeepSeek wants that of every earlier turn.
    QJsonObject json = hasTools ? message.replay[openAiKey].toObject() : QJsonObject();
    const QJsonValue signatures = json.take(signaturesKey);
    // An answer that was stopped, or came from another model, has none.
    if (needsReasoning && json.value(reasoningContentKey).toString().isEmpty())
        json.insert(reasoningContentKey, " ");
    json.insert("role", "assistant");
    json.insert("content", message.text);
    QJsonArray calls;
    for (const ToolCall &call : message.calls) {
        // Servers that render a template parse these, and fail on what a model got wrong.
        const QString arguments = parseJson(call.arguments.toUtf8()) ? call.arguments : "{}";
        QJsonObject entry{{"id", call.id},
                          {"type", "function"},
                          {"function", QJsonObject{{"name", call.name}, {"arguments", arguments}}}};
        if (signatures[call.id].isObject())
            entry.insert("extra_content", signatures[call.id]);
        calls.append(entry);
    }
    if (!calls.isEmpty())
        json.insert("tool_calls", calls);
    return json;
}

void addReasoning(QJsonObject &body, const QString &effort, const QString &host)
{
    const bool thinks = effort != "none";
    if (host.endsWith(".aliyuncs.com"))
        body.insert("enable_thinking", thinks);
    else if (host.endsWith("api.deepseek.com"))
        body.insert("thinking", QJsonObject{{"type", thinks ? "enabled" : "disabled"}});
    else
        body.insert("reasoning_effort", effort);
}

/// Some servers send content as a list of typed parts.
QString contentText(const QJsonValue &content)
{
    QString text = content.toString();
    for (const QJsonValue part : content.toArray())
        text += part["text"].toString();
    return text;
}

std::optional<Usage> usageIn(const QJsonValue &json)
{
    if (!json["prompt_tokens"].isDouble() || !json["completion_tokens"].isDouble())
        return {};
    Usage usage{json["prompt_tokens"].toInteger(), json["completion_tokens"].toInteger()};
    if (json["cost"].isDouble())
        usage.cost = json["cost"].toDouble();
    return usage;
}

} // namespace

QJsonObject OpenAiChat::requestBody(const ChatRequest &request, const Endpoint &endpoint)
{
    const bool hasTools = !request.tools.isEmpty();
    const bool needsReasoning =
        hasTools
        && (endpoint.baseUrl.host().endsWith("api.deepseek.com")
            || std::ranges::any_of(request.messages, [](const Message &message) {
                   return message.replay[openAiKey][reasoningContentKey].isString();
               }));
    QJsonArray messages;
    if (!request.systemPrompt.isEmpty())
        messages.append(QJsonObject{{"role", "system"}, {"content", request.systemPrompt}});
    for (const Message &message : request.messages) {
        if (message.role == Message::Role::User)
            messages.append(QJsonObject{{"role", "user"}, {"content", userContent(message)}});
        else if (message.role == Message::Role::Assistant)
            messages.append(assistantJson(message, hasTools, needsReasoning));
        else
            messages.append(QJsonObject{
                {"role", "tool"}, {"tool_call_id", message.callId}, {"content", message.text}});
    }
    QJsonArray tools;
    for (const Tool &tool : request.tools) {
        tools.append(QJsonObject{{"type", "function"},
                                 {"function", QJsonObject{{"name", tool.name},
                                                          {"description", tool.description},
                                                          {"parameters", tool.parameters}}}});
    }

    QJsonObject body{{"model", request.model},
                     {"messages", messages},
                     {"stream", true},
                     {"stream_options", QJsonObject{{"include_usage", true}}}};
    if (!tools.isEmpty())
        body.insert("tools", tools);
    if (request.temperature)
        body.insert("temperature", *request.temperature);
    // OpenAI's newer models reject the old name, and most other servers ignore the new one.
    if (request.maxTokens)
        body.insert(endpoint.isOpenAi() ? "max_completion_tokens" : "max_tokens",
                    *request.maxTokens);
    if (!request.reasoning.isEmpty())
        addReasoning(body, request.reasoning, endpoint.baseUrl.host());
    return body;
}

Message OpenAiChat::reply() const
{
    Message message{Message::Role::Assistant};
    QJsonObject replay;
    QJsonObject signatures;
    for (const auto &[call, extra] : m_calls) {
        const QString id =
            message.calls.emplace_back(ToolCall{callIdOrNew(call.id), call.name, call.arguments})
                .id;
        if (extra.isObject())
            signatures.insert(id, extra);
    }
    QJsonArray details;
    for (auto [detail, text] : m_details) {
        if (!text.isEmpty())
            detail.insert(detail.contains("summary") ? "summary" : "text", text);
        details.append(detail);
    }
    if (!signatures.isEmpty())
        replay.insert(signaturesKey, signatures);
    if (!details.isEmpty())
        replay.insert("reasoning_details", details);
    else if (!m_reasoningKey.isEmpty())
        replay.insert(m_reasoningKey, m_reasoning);
    if (!replay.isEmpty())
        message.replay.insert(openAiKey, replay);
    return message;
}

Result<ChatDelta> OpenAiChat::readEvent(const QJsonValue &event)
{
    const QJsonValue choice = event["choices"][0];
    const QJsonValue part = choice["delta"].isObject() ? choice["delta"] : choice["message"];
    ChatDelta delta{.text = contentText(part["content"]) + part["refusal"].toString(),
                    .usage = usageIn(event["usage"])};
    for (const QLatin1StringView key : {reasoningContentKey, "reasoning"_L1}) {
        if (part[key].isString() && delta.reasoning.isEmpty()) {
            delta.reasoning = part[key].toString();
            m_reasoningKey = m_reasoning.isEmpty() ? key : m_reasoningKey;
        }
    }
    m_reasoning += delta.reasoning;

    QJsonArray calls = part["tool_calls"].toArray();
    if (part["function_call"].isObject())
        calls.append(QJsonObject{{"function", part["function_call"]}});
    for (const QJsonValue call : std::as_const(calls))
        readCall(call);
    for (const QJsonValue detail : part["reasoning_details"].toArray())
        readReasoningDetail(detail.toObject());
    for (const QJsonArray &held : {calls, part["reasoning_details"].toArray()})
        delta.heldSize += held.isEmpty() ? 0 : compactJson(held).size() + 32 * held.size();

    const QString reason = choice["finish_reason"].toString();
    if (reason == "length")
        delta.finish = FinishReason::Length;
    else if (reason == "content_filter")
        delta.finish = FinishReason::Filtered;
    else if (reason == "error" || reason == "abort" || reason == "insufficient_system_resource")
        return fail(Tr::tr("the answer ended with the reason “%1”").arg(reason));
    else if (!reason.isEmpty())
        delta.finish = FinishReason::Natural;
    separateInlineReasoning(delta);
    return delta;
}

ChatDelta OpenAiChat::readTerminator()
{
    ChatDelta delta{.isLast = true};
    separateInlineReasoning(delta);
    return delta;
}

void OpenAiChat::separateInlineReasoning(ChatDelta &delta)
{
    constexpr auto opening = "<think>"_L1;
    constexpr auto closing = "</think>"_L1;
    if (m_inline == Inline::Answering)
        return;
    const bool isLast = delta.finish || delta.isLast || !m_calls.isEmpty();
    QString text = std::exchange(m_heldText, {}) + std::exchange(delta.text, {});
    if (m_inline == Inline::Undecided) {
        if (text.startsWith(opening))
            m_inline = Inline::Thinking;
        else if (!opening.startsWith(text) || isLast)
            m_inline = Inline::Answering;
        if (m_inline != Inline::Thinking) {
            (m_inline == Inline::Answering ? delta.text : m_heldText) = text;
            return;
        }
        text.remove(0, opening.size());
    }
    if (const qsizetype end = text.indexOf(closing); end >= 0) {
        m_inline = Inline::Answering;
        delta.text = text.sliced(end + closing.size());
        text.truncate(end);
    } else if (const qsizetype tag = text.lastIndexOf(u'<');
               tag >= 0 && !isLast && closing.startsWith(text.sliced(tag))) {
        m_heldText = text.sliced(tag);
        text.truncate(tag);
    }
    delta.reasoning += text;
}

void OpenAiChat::readCall(const QJsonValue &part)
{
    // Gemini gives no index, or the same one to every call. There a new id starts a call.
    const QString id = part["id"].toString();
    qsizetype position = part["index"].isDouble()
                             ? m_callByIndex.value(part["index"].toInteger(), -1)
                             : m_calls.size() - 1;
    const bool namesTool = !part["function"]["name"].toString().isEmpty();
    if (position < 0
        || (!id.isEmpty() && id != m_calls[position].call.id
            && (namesTool || !part["index"].isDouble()))) {
        position = m_calls.size();
        m_calls.append(PendingCall{{id}});
        m_callByIndex.insert(part["index"].toInteger(-1), position);
    }
    PendingCall &pending = m_calls[position];
    if (pending.call.name.isEmpty())
        pending.call.name = part["function"]["name"].toString();
    const QJsonValue arguments = part["function"]["arguments"];
    pending.call.arguments +=
        arguments.isObject() ? QString::fromUtf8(compactJson(arguments)) : arguments.toString();
    if (part["extra_content"].isObject())
        pending.extra = part["extra_content"];
}

void OpenAiChat::readReasoningDetail(const QJsonObject &detail)
{
    const bool continues = !m_details.isEmpty() && !detail.contains("data")
                           && m_details.last().first.value("type") == detail["type"]
                           && m_details.last().first.value("index") == detail["index"];
    auto &[merged, text] = continues ? m_details.last() : m_details.emplace_back();
    text += detail["text"].toString() + detail["summary"].toString();
    for (const QLatin1StringView key : {"type"_L1, "index"_L1, "id"_L1, "format"_L1, "signature"_L1,
                                        "data"_L1, "text"_L1, "summary"_L1}) {
        if (!detail[key].isUndefined() && !detail[key].isNull() && detail[key] != "")
            merged.insert(key, detail[key]);
    }
}

} // namespace sw
