#include "core/llm/chat.h"

#include "core/base/exactjson.h"
#include "core/base/tr.h"

#include <QHash>
#include <QRegularExpression>

namespace sw {

const QStringList &reasoningEfforts()
{
    static const QStringList efforts = {"none", "low", "medium", "high"};
    return efforts;
}

int thinkingBudget(const QString &effort)
{
    static const QHash<QString, int> budgets = {{"low", 1024}, {"medium", 4096}, {"high", 16000}};
    return budgets.value(effort);
}

QJsonObject ToolCall::input() const
{
    return parseExactJson(arguments.toUtf8()).value_or(QJsonValue()).toObject();
}

QStringList ChatRequest::texts() const
{
    QStringList all = {systemPrompt};
    for (const Message &message : messages)
        all.append(message.text);
    return all;
}

Usage Usage::operator+(const Usage &other) const
{
    return {inputTokens + other.inputTokens,
            outputTokens + other.outputTokens,
            cost && other.cost ? std::optional(*cost + *other.cost) : std::nullopt,
            cacheReadTokens + other.cacheReadTokens,
            cacheWriteTokens + other.cacheWriteTokens,
            reasoningTokens + other.reasoningTokens,
            isReasoningEstimated || other.isReasoningEstimated};
}

QJsonValue tokensToJson(const std::optional<Usage> &usage)
{
    if (!usage)
        return {};
    QJsonObject json{{"input_tokens", usage->inputTokens}, {"output_tokens", usage->outputTokens}};
    if (usage->cacheReadTokens > 0)
        json.insert("cache_read_tokens", usage->cacheReadTokens);
    if (usage->cacheWriteTokens > 0)
        json.insert("cache_write_tokens", usage->cacheWriteTokens);
    if (usage->reasoningTokens > 0 && !usage->isReasoningEstimated)
        json.insert("reasoning_tokens", usage->reasoningTokens);
    return json;
}

std::optional<Usage> usageFromJson(const QJsonValue &tokens, std::optional<double> cost)
{
    if (!tokens.isObject())
        return {};
    return Usage{tokens["input_tokens"].toInteger(),
                 tokens["output_tokens"].toInteger(),
                 cost,
                 tokens["cache_read_tokens"].toInteger(),
                 tokens["cache_write_tokens"].toInteger(),
                 tokens["reasoning_tokens"].toInteger()};
}

std::optional<FinishReason> finishReasonNamed(const QString &name)
{
    static const QStringList natural = {"stop",      "end_turn", "stop_sequence", "tool_calls",
                                        "tool_call", "tool_use", "function_call", "eos",
                                        "eos_token", "end",      "complete",      "completed",
                                        "normal"};
    static const QRegularExpression length(u"length|max_\\w*tokens|context_window"_s);
    static const QRegularExpression filtered(
        u"content_filter|safety|sensitive|refusal|recitation|prohibited|blocklist|guardrail|spii"_s);
    const QString word = name.toLower();
    if (word.isEmpty() || word == "null")
        return {};
    if (natural.contains(word))
        return FinishReason::Natural;
    if (word.contains(length))
        return FinishReason::Length;
    if (word.contains(filtered))
        return FinishReason::Filtered;
    return word == "pause_turn" ? FinishReason::Paused : FinishReason::Unknown;
}

} // namespace sw
