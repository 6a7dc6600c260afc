#pragma once

#include <QList>
#include <QUrl>

#include <optional>

/// A request to a model and its answer, in terms that no one protocol owns.
namespace sw {

/// Where requests go, and the key that may go there and nowhere else.
struct Endpoint
{
    QUrl baseUrl;
    QString key;

    QUrl urlFor(const QString &path) const
    {
        QUrl url = baseUrl;
        url.setPath(baseUrl.path() + path);
        return url;
    }

    bool operator==(const Endpoint &) const = default;
};

struct Message
{
    enum class Role { User, Assistant };

    Role role = Role::User;
    QString text;
};

struct ChatRequest
{
    QString model;
    QString systemPrompt;
    QList<Message> messages;
    std::optional<double> temperature;
    std::optional<int> maxTokens;
};

struct Usage
{
    qint64 inputTokens = 0;
    qint64 outputTokens = 0;
};

enum class FinishReason { Natural, Length, Filtered };

/// What one event of a stream adds to the answer.
struct ChatDelta
{
    QString text;
    QString reasoning;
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
