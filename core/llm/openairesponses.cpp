#include "core/llm/openairesponses.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/llm/httperrors.h"

namespace sw {
namespace {

constexpr auto responsesKey = "responses"_L1;

QJsonObject userItem(const Message &message)
{
    QJsonArray parts;
    if (!message.text.isEmpty())
        parts.append(QJsonObject{{"type", "input_text"}, {"text", message.text}});
    for (const Image &image : message.images)
        parts.append(QJsonObject{
            {"type", "input_image"}, {"image_url", image.dataUrl()}, {"detail", "auto"}});
    return {{"type", "message"}, {"role", "user"}, {"content", parts}};
}

/// The content is plain text: with parts it would be an output item, which needs the server's id.
QJsonObject assistantItem(const QString &text, const QJsonValue &phase = {})
{
    QJsonObject item{{"type", "message"}, {"role", "assistant"}, {"content", text}};
    if (phase.isString())
        item.insert("phase", phase);
    return item;
}

QJsonObject callItem(const ToolCall &call)
{
    return {{"type", "function_call"},
            {"call_id", call.id},
            {"name", call.name},
            {"arguments", call.arguments}};
}

bool isCommentary(const QJsonValue &item)
{
    return item["phase"] == "commentary";
}

void addAssistantItems(QJsonArray &input, const Message &message)
{
    // Reasoning is accepted only together with the items that followed it.
    if (message.replay.contains(responsesKey)) {
        for (const QJsonValue item : message.replay[responsesKey].toArray())
            input.append(item);
        return;
    }
    if (!message.text.isEmpty())
        input.append(assistantItem(message.text));
    for (const ToolCall &call : message.calls)
        input.append(callItem(call));
}

QString textOfParts(const QJsonValue &parts)
{
    QString text;
    for (const QJsonValue part : parts.toArray())
        text += part["text"].toString() + part["refusal"].toString();
    return text;
}

} // namespace

QJsonObject OpenAiResponses::requestBody(const ChatRequest &request, const Endpoint &)
{
    QJsonArray input;
    for (const Message &message : request.messages) {
        if (message.role == Message::Role::User)
            input.append(userItem(message));
        else if (message.role == Message::Role::Assistant)
            addAssistantItems(input, message);
        else
            input.append(QJsonObject{{"type", "function_call_output"},
                                     {"call_id", message.callId},
                                     {"output", message.text}});
    }
    QJsonArray tools;
    for (const ToolSpec &tool : request.tools) {
        // Strict is the default here, and allows no optional argument.
        tools.append(QJsonObject{{"type", "function"},
                                 {"name", tool.name},
                                 {"description", tool.description},
                                 {"parameters", tool.parameters},
                                 {"strict", false}});
    }

    QJsonObject body{
        {"model", request.model}, {"input", input}, {"stream", true}, {"store", false}};
    if (!request.systemPrompt.isEmpty())
        body.insert("instructions", request.systemPrompt);
    if (!tools.isEmpty())
        body.insert("tools", tools);
    if (request.temperature)
        body.insert("temperature", *request.temperature);
    m_maxTokens = request.maxTokens;
    if (request.maxTokens)
        body.insert("max_output_tokens", *request.maxTokens);
    QJsonObject reasoning{{"effort", request.reasoning}};
    if (request.asksForSummary && request.reasoning != "none")
        reasoning.insert("summary", "auto");
    if (!request.reasoning.isEmpty())
        body.insert("reasoning", reasoning);
    if (request.asksForEncrypted && !request.model.contains("gpt-4"))
        body.insert("include", QJsonArray{"reasoning.encrypted_content"});
    return body;
}

Message OpenAiResponses::reply() const
{
    Message message{Message::Role::Assistant};
    QJsonArray asSent;
    QJsonArray withoutIds;
    bool hasReasoning = false;
    bool hasPhases = false;
    for (const QJsonValue value : m_items) {
        QJsonObject item = value.toObject();
        if (value["type"] == "function_call") {
            item.insert("call_id", callIdOrNew(value["call_id"].toString()));
            message.calls.append({item["call_id"].toString(), value["name"].toString(),
                                  value["arguments"].toString()});
            withoutIds.append(callItem(message.calls.last()));
        } else if (value["type"] == "message") {
            withoutIds.append(assistantItem(textOfParts(value["content"]), value["phase"]));
        }
        // A reasoning item without content refers to state that the server was told not to store.
        if (value["type"] == "reasoning"
            && (value["encrypted_content"].isString() || !textOfParts(value["content"]).isEmpty()))
            hasReasoning = true;
        if (value["phase"].isString())
            hasPhases = true;
        asSent.append(item);
    }
    if (hasReasoning || hasPhases)
        message.replay.insert(responsesKey, hasReasoning ? asSent : withoutIds);
    return message;
}

Result<ChatDelta> OpenAiResponses::readEvent(const QJsonValue &event)
{
    const QString type = event["type"].toString();
    ChatDelta delta;
    if (type == "error")
        return fail(event["message"].toString(QString::fromUtf8(compactJson(event))));
    if (type == "response.completed" || type == "response.incomplete"
        || type == "response.failed") {
        QJsonObject response = event["response"].toObject();
        if (type != "response.completed" || !response.contains("status"))
            response.insert("status", type.section(u'.', 1));
        return readEnd(response);
    }
    if (type.isEmpty() && event["output"].isArray())
        return readEnd(event);

    if (type == "response.output_text.delta" || type == "response.refusal.delta") {
        if (m_isInCommentary)
            delta.reasoning = event["delta"].toString();
        else
            delta.text = event["delta"].toString();
    } else if (type == "response.output_item.added") {
        m_isInCommentary = isCommentary(event["item"]);
        if (m_isInCommentary && m_hasReasoning)
            delta.reasoning = "\n\n";
    } else if (type == "response.reasoning_summary_text.delta"
               || type == "response.reasoning_text.delta") {
        delta.reasoning = event["delta"].toString();
    } else if (type == "response.reasoning_summary_part.added" && m_hasReasoning) {
        delta.reasoning = "\n\n";
    } else if (type == "response.function_call_arguments.delta") {
        // The whole arguments come with the item.
        delta.heldSize = event["delta"].toString().size();
    } else if (type == "response.output_item.done") {
        // Some servers name the phase only now.
        delta.retractsText = isCommentary(event["item"]) && !m_isInCommentary && m_hasText;
        if (delta.retractsText)
            m_hasText = false;
        m_isInCommentary = false;
        m_items.append(event["item"]);
        delta.heldSize = compactJson(event["item"]).size() + 32;
    }
    if (!delta.text.isEmpty())
        m_hasText = true;
    if (!delta.reasoning.isEmpty() || delta.retractsText)
        m_hasReasoning = true;
    return delta;
}

Result<ChatDelta> OpenAiResponses::readEnd(const QJsonValue &response)
{
    const QString status = response["status"].toString("completed");
    if (status != "completed" && status != "incomplete") {
        const QString error = serverErrorIn(response);
        return fail(error.isEmpty() ? Tr::tr("the answer ended with the reason “%1”").arg(status)
                                    : error);
    }
    if (!response["output"].toArray().isEmpty())
        m_items = response["output"].toArray();

    ChatDelta delta{.finish = status, .isLast = true};
    for (const QJsonValue item : std::as_const(m_items)) {
        if (item["type"] == "reasoning" || isCommentary(item)) {
            delta.hasHiddenReasoning = true;
            if (!m_hasReasoning)
                delta.reasoning += textOfParts(item["summary"]) + textOfParts(item["content"]);
        } else if (item["type"] == "message" && !m_hasText) {
            delta.text += textOfParts(item["content"]);
        }
    }
    if (const QJsonValue usage = response["usage"];
        usage["input_tokens"].isDouble() && usage["output_tokens"].isDouble()) {
        delta.usage = Usage{
            .inputTokens = tokenCount(usage["input_tokens"]),
            .outputTokens = tokenCount(usage["output_tokens"]),
            .cost = numberIn<double>(usage["cost"]),
            .cacheReadTokens = tokenCount(usage["input_tokens_details"]["cached_tokens"]),
            .cacheWriteTokens = tokenCount(usage["input_tokens_details"]["cache_write_tokens"]),
            .reasoningTokens = tokenCount(usage["output_tokens_details"]["reasoning_tokens"])};
    }
    if (status == "incomplete") {
        const QString reason = response["incomplete_details"]["reason"].toString();
        const bool explains =
            finishReasonNamed(reason).value_or(FinishReason::Natural) != FinishReason::Natural;
        delta.finish = explains ? reason : "length";
    } else if (m_maxTokens && delta.usage && delta.usage->outputTokens >= *m_maxTokens) {
        // llama.cpp reports "completed" for an answer that it cut at the limit.
        delta.finish = "length";
    }
    return delta;
}

} // namespace sw
