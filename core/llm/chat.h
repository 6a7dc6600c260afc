#pragma once

#include <QJsonObject>
#include <QList>

#include <optional>

/// A request to a model and its answer, in terms that no one protocol owns.
namespace sw {

struct Image
{
    QString mimeType;
    QByteArray data;

    QString base64() const { return QString::fromLatin1(data.toBase64()); }
    QString dataUrl() const { return "data:" + mimeType + ";base64," + base64(); }
};

struct Tool
{
    QString name;
    QString description;
    QJsonObject parameters; ///< A JSON Schema.
};

struct ToolCall
{
    QString id;
    QString name;
    QString arguments; ///< As the model wrote them: JSON, if all went well.
};

struct Message
{
    enum class Role { User, Assistant, Tool };

    Role role = Role::User;
    QString text;
    QList<Image> images;
    QList<ToolCall> calls;
    /// What the server wants back with this message of its own, such as signed reasoning. Each
    /// protocol has its key.
    QJsonObject replay;
    QString callId; ///< Of the call that a Tool message answers.
    bool isError = false;
};

/// How hard a model that can reason should think.
const QStringList &reasoningEfforts();

struct ChatRequest
{
    QString model;
    QString systemPrompt;
    QList<Message> messages;
    QList<Tool> tools;
    std::optional<double> temperature;
    std::optional<int> maxTokens;
    QString reasoning; ///< One of reasoningEfforts(); empty leaves it to the server.
    std::optional<int> modelMaxTokens; ///< For a protocol that demands a limit.
    bool asksForSummary = true; ///< Of its reasoning, which OpenAI gives only to verified accounts.
    bool asksForEncrypted = true; ///< Reasoning, to send back. A model without any refuses.
};

struct Usage
{
    qint64 inputTokens = 0;
    qint64 outputTokens = 0;
    std::optional<double> cost; ///< In US dollars.

    Usage operator+(const Usage &other) const
    {
        return {inputTokens + other.inputTokens, outputTokens + other.outputTokens,
                cost && other.cost ? std::optional(*cost + *other.cost) : std::nullopt};
    }
};

/// Unknown if either is.
inline std::optional<Usage> operator+(const std::optional<Usage> &left,
                                      const std::optional<Usage> &right)
{
    return left && right ? std::optional(*left + *right) : std::nullopt;
}

/// Null if it is unknown.
inline QJsonValue tokensToJson(const std::optional<Usage> &usage)
{
    return usage ? QJsonObject{{"input_tokens", usage->inputTokens},
                               {"output_tokens", usage->outputTokens}}
                 : QJsonValue();
}

enum class FinishReason { Natural, Length, Filtered, Paused };

/// What one event of a stream adds to the answer.
struct ChatDelta
{
    QString text;
    QString reasoning;
    qsizetype heldSize = 0; ///< Of what else the codec keeps, such as a tool's arguments.
    std::optional<Usage> usage;
    std::optional<FinishReason> finish;
    bool isLast = false; ///< The protocol's terminator.
};

/// How an answer ended.
enum class AnswerStatus {
    Complete,
    Truncated,   ///< At a length limit.
    Stopped,     ///< By the user.
    Interrupted, ///< The stream, or this program, ended first.
    Failed,
};

} // namespace sw
