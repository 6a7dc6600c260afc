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
    // Reasoning is replayed only with tools, where DeepSeek requires it for every earlier turn.
    QJsonObject json = hasTools ? message.replay[openAiKey].toObject() : QJsonObject();
    const QJsonValue signatures = json.take(signaturesKey);
    // An answer that was stopped, or came from another model, has no reasoning, so send a blank.
    if (needsReasoning && json.value(reasoningContentKey).toString().isEmpty())
        json.insert(reasoningContentKey, " ");
    json.insert("role", "assistant");
    json.insert("content", message.text);
    QJsonArray calls;
    for (const ToolCall &call : message.calls) {
        // Servers that render a template parse the arguments, and fail on a model's invalid JSON.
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

/// Each service has its own parameter for reasoning, and most silently ignore the others'.
void addReasoning(QJsonObject &body, const ChatRequest &request, const QUrl &server)
{
    const auto isAt = [host = u'.' + server.host()](const QStringList &domains) {
        return std::ranges::any_of(
            domains, [&](const QString &domain) { return host.endsWith(u'.' + domain); });
    };
    const QString &effort = request.reasoning;
    const bool thinks = effort != "none";
    const QJsonObject thinking{{"type", thinks ? "enabled" : "disabled"}};
    if (isAt({"aliyuncs.com", "siliconflow.cn", "siliconflow.com"})) {
        body.insert("enable_thinking", thinks);
        if (thinks)
            body.insert("thinking_budget", thinkingBudget(effort));
    } else if (isAt({"deepseek.com", "volces.com"})) {
        body.insert("thinking", thinking);
        if (thinks)
            body.insert("reasoning_effort", effort);
    } else if (isAt({"bigmodel.cn", "z.ai", "moonshot.cn", "moonshot.ai"})) {
        body.insert("thinking", thinking);
    } else if (isAt({"openrouter.ai"})) {
        body.insert("reasoning", QJsonObject{{"effort", effort}});
    } else {
        body.insert("reasoning_effort", effort);
    }
    // llama.cpp and vLLM leave reasoning to the model's chat template.
    if (server.scheme() == "http" && request.setsTemplateOptions
        && body.contains("reasoning_effort") && !body.contains("thinking"))
        body.insert("chat_template_kwargs",
                    QJsonObject{{"enable_thinking", thinks}, {"reasoning_effort", effort}});
}

/// Some servers send content as a list of typed parts.
QString contentText(const QJsonValue &content)
{
    QString text = content.toString();
    for (const QJsonValue part : content.toArray())
        text += part["text"].toString();
    return text;
}

/// Mistral sends its reasoning as a part of the content.
QString contentReasoning(const QJsonValue &content)
{
    QString text;
    for (const QJsonValue part : content.toArray())
        text += contentText(part["thinking"]);
    return text;
}

std::optional<Usage> usageIn(const QJsonValue &json)
{
    if (!json["prompt_tokens"].isDouble() || !json["completion_tokens"].isDouble())
        return {};
    const QJsonValue details = json["prompt_tokens_details"];
    Usage usage{.inputTokens = tokenCount(json["prompt_tokens"]),
                .outputTokens = tokenCount(json["completion_tokens"]),
                .cost = numberIn<double>(json["cost"]),
                .cacheReadTokens = std::max({tokenCount(details["cached_tokens"]),
                                             tokenCount(json["cached_tokens"]),
                                             tokenCount(json["prompt_cache_hit_tokens"]),
                                             tokenCount(json["cache_read_input_tokens"])}),
                .cacheWriteTokens = std::max(tokenCount(details["cache_write_tokens"]),
                                             tokenCount(json["cache_creation_input_tokens"]))};
    // Claude proxies leave cached tokens out of prompt_tokens.
    if (const qint64 cached = usage.cacheReadTokens + usage.cacheWriteTokens;
        cached > usage.inputTokens)
        usage.inputTokens += cached;
    // Gemini and xAI count their reasoning only in the total.
    const qint64 unlisted = std::max<qint64>(
        tokenCount(json["total_tokens"]) - usage.inputTokens - usage.outputTokens, 0);
    usage.outputTokens += unlisted;
    usage.reasoningTokens =
        std::clamp(tokenCount(json["completion_tokens_details"]["reasoning_tokens"]), unlisted,
                   usage.outputTokens);
    return usage;
}

} // namespace

QJsonArray functionTools(const QList<ToolSpec> &tools)
{
    QJsonArray json;
    for (const ToolSpec &tool : tools) {
        json.append(QJsonObject{{"type", "function"},
                                {"function", QJsonObject{{"name", tool.name},
                                                         {"description", tool.description},
                                                         {"parameters", tool.parameters}}}});
    }
    return json;
}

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
    QJsonObject body{{"model", request.model},
                     {"messages", messages},
                     {"stream", true},
                     {"stream_options", QJsonObject{{"include_usage", true}}}};
    if (hasTools)
        body.insert("tools", functionTools(request.tools));
    if (request.temperature)
        body.insert("temperature", *request.temperature);
    // OpenAI's newer models reject the old name, and most other servers ignore the new one.
    if (request.maxTokens)
        body.insert(endpoint.isOpenAi() ? "max_completion_tokens" : "max_tokens",
                    *request.maxTokens);
    if (!request.reasoning.isEmpty())
        addReasoning(body, request, endpoint.baseUrl);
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
            if (m_reasoning.isEmpty())
                m_reasoningKey = key;
        }
    }
    m_reasoning += delta.reasoning;
    delta.reasoning += contentReasoning(part["content"]);

    QJsonArray calls = part["tool_calls"].toArray();
    if (part["function_call"].isObject())
        calls.append(QJsonObject{{"function", part["function_call"]}});
    for (const QJsonValue call : std::as_const(calls))
        readCall(call);
    for (const QJsonValue detail : part["reasoning_details"].toArray())
        readReasoningDetail(detail.toObject());
    for (const QJsonArray &held : {calls, part["reasoning_details"].toArray()})
        delta.heldSize += held.isEmpty() ? 0 : compactJson(held).size() + 32 * held.size();

    // OpenRouter may report "stop" where the native reason shows a cut or filtered answer.
    const QString native = choice["native_finish_reason"].toString();
    const std::optional<FinishReason> nativeReason = finishReasonNamed(native);
    delta.finish = nativeReason == FinishReason::Filtered || nativeReason == FinishReason::Length
                       ? native
                       : choice["finish_reason"].toString();
    return delta;
}

void OpenAiChat::readCall(const QJsonValue &part)
{
    // Gemini gives no index, or the same one to every call, so a new id also starts a call.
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
