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
    QString name; ///< For messages to the user.

    QString base64() const { return QString::fromLatin1(data.toBase64()); }
    QString dataUrl() const { return "data:" + mimeType + ";base64," + base64(); }
};

struct ToolSpec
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

    /// Empty if they are no JSON object.
    QJsonObject input() const;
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
    bool isFromTools = false; ///< A User message that carries their images or results.
};

/// How hard a model that can reason should think.
const QStringList &reasoningEfforts();

/// For a server that takes a number of tokens in place of "low", "medium" or "high".
int thinkingBudget(const QString &effort);

struct ChatRequest
{
    QString model;
    QString systemPrompt;
    QList<Message> messages;
    QList<ToolSpec> tools;
    std::optional<double> temperature;
    std::optional<int> maxTokens;
    QString reasoning; ///< One of reasoningEfforts(); empty leaves it to the server.
    std::optional<int> modelMaxTokens; ///< For a protocol that demands a limit.
    bool asksForSummary = true; ///< Of its reasoning, which OpenAI gives only to verified accounts.
    bool asksForEncrypted = true;    ///< Reasoning, to send back. A model without any refuses.
    bool setsTemplateOptions = true; ///< Which a proxy may pass to a service that refuses them.
    bool showsToolImages = true;     ///< Until the server refuses one.
    int contextTokens = 0; ///< The least to ask for, of a server that lets the client choose.

    /// The system prompt and the texts of the messages.
    QStringList texts() const;
};

struct Usage
{
    qint64 inputTokens = 0;     ///< Cached ones included.
    qint64 outputTokens = 0;    ///< Reasoning included.
    std::optional<double> cost; ///< In US dollars.
    qint64 cacheReadTokens = 0;
    qint64 cacheWriteTokens = 0;
    qint64 reasoningTokens = 0;
    bool isReasoningEstimated = false; ///< The server did not count it apart.

    Usage operator+(const Usage &other) const;
    bool operator==(const Usage &) const = default;
};

/// Unknown if either is.
inline std::optional<Usage> operator+(const std::optional<Usage> &left,
                                      const std::optional<Usage> &right)
{
    return left && right ? std::optional(*left + *right) : std::nullopt;
}

/// Without the cost. Null if it is unknown.
QJsonValue tokensToJson(const std::optional<Usage> &usage);
std::optional<Usage> usageFromJson(const QJsonValue &tokens, std::optional<double> cost);

enum class FinishReason { Natural, Length, Filtered, Paused, Unknown };

/// In the words of any protocol or server. Nothing for the words that mean "not yet".
std::optional<FinishReason> finishReasonNamed(const QString &name);

/// What one event of a stream adds to the answer.
struct ChatDelta
{
    QString text;
    QString reasoning;
    qsizetype heldSize = 0; ///< Of what else the codec keeps, such as a tool's arguments.
    std::optional<Usage> usage;
    QString finish;      ///< The server's word; see finishReasonNamed().
    bool isLast = false; ///< The protocol's terminator.
    bool hasHiddenReasoning = false;
    /// All text before this delta has turned out to be reasoning. The reader of a whole stream
    /// repeats it in `reasoning`.
    bool retractsText = false;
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
