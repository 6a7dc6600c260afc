#include "core/llm/anthropic.h"

#include "core/base/json.h"
#include "core/base/tr.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QVersionNumber>

namespace sw {
namespace {

constexpr auto anthropicKey = "anthropic"_L1;
constexpr int defaultMaxTokens = 8192;

QJsonArray blocksOf(const Message &message, bool isOfThisTurn)
{
    // Replay signed thinking only within the current turn: a signature covers the prompt before it,
    // which changes between turns if a skill is edited.
    if (isOfThisTurn && message.replay.contains(anthropicKey))
        return message.replay[anthropicKey].toArray();
    if (message.role == Message::Role::Tool)
        return {QJsonObject{{"type", "tool_result"},
                            {"tool_use_id", message.callId},
                            {"content", message.text},
                            {"is_error", message.isError}}};
    QJsonArray blocks;
    for (const Image &image : message.images) {
        blocks.append(QJsonObject{{"type", "image"},
                                  {"source", QJsonObject{{"type", "base64"},
                                                         {"media_type", image.mimeType},
                                                         {"data", image.base64()}}}});
    }
    if (!message.text.trimmed().isEmpty()) // The API rejects a blank text block.
        blocks.append(QJsonObject{{"type", "text"}, {"text", message.text}});
    for (const ToolCall &call : message.calls)
        blocks.append(QJsonObject{
            {"type", "tool_use"}, {"id", call.id}, {"name", call.name}, {"input", call.input()}});
    return blocks;
}

/// Adds a prompt caching breakpoint: later requests get the prompt up to this block cheaply.
QJsonObject withCacheBreakpoint(QJsonObject block)
{
    block.insert("cache_control", QJsonObject{{"type", "ephemeral"}});
    return block;
}

/// Consecutive tool results are merged into one user message.
QJsonArray messagesOf(const QList<Message> &messages)
{
    QJsonArray json;
    QJsonArray blocks;
    const qsizetype turnStart = messages.crend()
                                - std::ranges::find(messages.crbegin(), messages.crend(),
                                                    Message::Role::User, &Message::role);
    for (qsizetype i = 0; i < messages.size(); ++i) {
        for (const QJsonValue block : blocksOf(messages[i], i >= turnStart))
            blocks.append(block);
        // Cache the messages too, since they include any skill that was loaded on demand.
        if (i > 0 && i + 1 == messages.size() && !blocks.isEmpty())
            blocks.append(withCacheBreakpoint(blocks.takeAt(blocks.size() - 1).toObject()));
        const Message::Role role = messages[i].role;
        if (role != Message::Role::Tool || i + 1 == messages.size() || messages[i + 1].role != role)
            json.append(
                QJsonObject{{"role", role == Message::Role::Assistant ? "assistant" : "user"},
                            {"content", std::exchange(blocks, {})}});
    }
    return json;
}

bool thinksAdaptively(const QString &model)
{
    static const QRegularExpression version(uR"(claude-[a-z]+-(\d)(?:[-.](\d)\b)?)"_s);
    const QRegularExpressionMatch match = version.match(model);
    return QVersionNumber(match.captured(1).toInt(), match.captured(2).toInt())
           >= QVersionNumber(4, 7);
}

void addThinking(QJsonObject &body, const ChatRequest &request, int maxTokens)
{
    constexpr int minBudget = 1024;
    if (request.reasoning.isEmpty())
        return;
    if (request.reasoning == "none") { // Newer models think unless they are told not to.
        body.insert("thinking", QJsonObject{{"type", "disabled"}});
        return;
    }
    if (thinksAdaptively(request.model)) {
        body.insert("thinking", QJsonObject{{"type", "adaptive"}, {"display", "summarized"}});
        body.insert("output_config", QJsonObject{{"effort", request.reasoning}});
    } else {
        const int budget =
            std::max(std::min(thinkingBudget(request.reasoning), maxTokens * 3 / 4), minBudget);
        body.insert("thinking", QJsonObject{{"type", "enabled"}, {"budget_tokens", budget}});
        if (maxTokens <= budget) // max_tokens includes the thinking.
            body.insert("max_tokens", budget + maxTokens);
    }
}

} // namespace

QJsonObject Anthropic::requestBody(const ChatRequest &request, const Endpoint &)
{
    QJsonArray tools;
    for (const ToolSpec &tool : request.tools)
        tools.append(QJsonObject{{"name", tool.name},
                                 {"description", tool.description},
                                 {"input_schema", tool.parameters}});
    const int maxTokens =
        request.maxTokens.value_or(request.modelMaxTokens.value_or(defaultMaxTokens));
    QJsonObject body{{"model", request.model},
                     {"messages", messagesOf(request.messages)},
                     {"max_tokens", maxTokens},
                     {"stream", true}};
    if (!request.systemPrompt.isEmpty())
        body.insert("system", QJsonArray{withCacheBreakpoint(
                                  {{"type", "text"}, {"text", request.systemPrompt}})});
    if (!tools.isEmpty())
        body.insert("tools", tools);
    if (request.temperature)
        body.insert("temperature", *request.temperature);
    addThinking(body, request, maxTokens);
    return body;
}

Message Anthropic::reply() const
{
    Message message{Message::Role::Assistant};
    QJsonArray blocks;
    bool hasThinking = false;
    for (const Block &block : m_blocks) {
        QJsonObject json = block.start;
        const QString type = block.start["type"].toString();
        if (type == "tool_use") {
            const QString arguments =
                block.text.isEmpty()
                    ? QString::fromUtf8(compactJson(block.start["input"].toObject()))
                    : block.text;
            const ToolCall &call =
                message.calls.emplace_back(ToolCall{callIdOrNew(block.start["id"].toString()),
                                                    block.start["name"].toString(), arguments});
            json.insert("id", call.id);
            json.insert("input", call.input());
        } else if (type == "thinking") {
            json.insert("thinking", block.text);
            json.insert("signature", block.signature);
        } else if (type == "text") {
            json = {{"type", type}, {"text", block.text}};
        }
        if (type.endsWith("thinking"))
            hasThinking = true;
        if (type != "text" || !block.text.trimmed().isEmpty())
            blocks.append(json);
    }
    if (hasThinking)
        message.replay.insert(anthropicKey, blocks);
    return message;
}

Result<ChatDelta> Anthropic::readEvent(const QJsonValue &event)
{
    const QString type = event["type"].toString();
    const qint64 index = event["index"].toInteger();
    ChatDelta delta{.isLast = type == "message_stop" || type == "message"};
    if (type == "error")
        return fail(QString::fromUtf8(compactJson(event)));
    if (type == "message_start") {
        readEnd({}, event["message"]["usage"], delta);
        delta.usage.reset(); // The output is not counted yet.
    } else if (type == "content_block_start") {
        startBlock(index, event["content_block"].toObject(), delta);
    } else if (type == "content_block_delta") {
        if (!m_blocks.contains(index))
            startBlock(index,
                       {{"type", event["delta"]["thinking"].isString() ? "thinking" : "text"}},
                       delta);
        extendBlock(m_blocks[index], event["delta"], delta);
    } else if (type == "message_delta") {
        readEnd(event["delta"]["stop_reason"], event["usage"], delta);
    } else if (type == "message") {
        for (const QJsonValue block : event["content"].toArray())
            startBlock(m_blocks.size(), block.toObject(), delta);
        readEnd(event["stop_reason"], event["usage"], delta);
    }
    return delta;
}

void Anthropic::startBlock(qint64 index, const QJsonObject &start, ChatDelta &delta)
{
    delta.heldSize += compactJson(start).size() + 64;
    if (start["type"].toString().endsWith("thinking"))
        delta.hasHiddenReasoning = true;
    extendBlock(*m_blocks.insert(index, {start}), start, delta);
}

void Anthropic::extendBlock(Block &block, const QJsonValue &part, ChatDelta &delta)
{
    const QString text = part["text"].toString();
    const QString thinking = part["thinking"].toString();
    const QString input = part["partial_json"].toString();
    const QString signature = part["signature"].toString();
    block.text += text + thinking + input;
    block.signature += signature;
    delta.text += text;
    delta.reasoning += thinking;
    delta.heldSize += input.size() + signature.size();
}

void Anthropic::readEnd(const QJsonValue &reason, const QJsonValue &usage, ChatDelta &delta)
{
    for (const char *key : {"input_tokens", "cache_creation_input_tokens",
                            "cache_read_input_tokens", "output_tokens"}) {
        if (usage[key].isDouble())
            m_counts.insert(key, tokenCount(usage[key]));
    }
    if (m_counts.contains("input_tokens") && usage["output_tokens"].isDouble()) {
        const qint64 read = m_counts.value("cache_read_input_tokens");
        const qint64 written = m_counts.value("cache_creation_input_tokens");
        delta.usage =
            Usage{.inputTokens = m_counts.value("input_tokens") + read + written,
                  .outputTokens = m_counts.value("output_tokens"),
                  .cacheReadTokens = read,
                  .cacheWriteTokens = written,
                  .reasoningTokens = tokenCount(usage["output_tokens_details"]["thinking_tokens"])};
    }
    delta.finish = reason.toString();
}

} // namespace sw
