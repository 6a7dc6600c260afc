#pragma once

#include "core/run/outputcheck.h"
#include "core/run/runevent.h"
#include "core/run/setup.h"

#include <QDateTime>

namespace sw {

/// A call with its result.
struct ToolUse
{
    ToolCall call;
    ToolResult result;
    bool isByUser = false;
};

/// A model message with tool calls, and their results. Calls made by the user or by prompted
/// selection also form a round, without a message.
struct ToolRound
{
    QString text;
    QJsonObject replay;
    QList<ToolUse> uses;
    QList<ToolCall> pendingCalls; ///< Under way, or cut off when the run ended.
};

/// Where an answer can go wrong, earliest stage first.
enum class Layer { Choice, Format, Content };

/// "choice", "format" and "content", in the order of the enumeration.
const QStringList &layerNames();

/// Estimates, in tokens, and what was cut to fit.
struct PromptStats
{
    qsizetype omittedTurns = 0; ///< Earlier turns that did not fit the history budget.
    qsizetype tokens = 0;       ///< Of the last request.
    qsizetype savedTokens = 0;  ///< Compared with sending every offered skill in full.
};

/// How skills were selected, by name, in a Setup that loads on demand.
struct RoutingRecord
{
    QStringList listed;  ///< In the catalog that the model got.
    QStringList chosen;  ///< Asked for in this turn, loaded or not.
    QStringList nearest; ///< For the user to choose from, if the answer used no skill.
    bool lacksSkill = false;
};

/// One answer: what happened, as a list of events, and how it ended.
struct Run
{
    qint64 id = 0; ///< 0 if it is not stored.
    QDateTime started;
    Setup setup;
    QString provider;
    QString model;
    QString definitionHash; ///< Of Backend::definition(), if there is one.
    QString workFolder;     ///< Its name among the work folders; empty if the run had none.

    /// Until the run ends, this is what a crash would leave behind.
    AnswerStatus status = AnswerStatus::Interrupted;
    QString error; ///< Why it is not complete.
    QList<RunEvent> events;

    std::optional<Usage> usage; ///< Summed over all requests; unknown if any request's usage is.
    std::optional<qint64> firstTokenMs;
    qint64 elapsedMs = 0;
    OutputCheck output;
    PromptStats prompt;
    RoutingRecord routing;

    /// The fault is in the output and not in a server: the answer was empty, tools were called
    /// without end, or a step's output failed its schema or its review.
    bool failedOnOutput = false;
    // These two are not stored.
    bool lostFiles = false; ///< A script wrote more than can be kept.
    bool scriptWasWithheld =
        false; ///< A script was not allowed, so the answer says little of the skill.

    /// A run that only has that answer.
    static Run withText(const QString &text);

    /// Appends to `events`, and keeps them compact.
    void add(const RunEvent &event);

    // Views of the events.
    /// All that the model wrote, with a blank line between its messages.
    QString text() const;
    /// Only the model's last message, after any tool calls.
    QString answer() const;
    QJsonObject answerReplay() const;
    QString reasoning() const;
    QList<ToolRound> rounds() const;
    QList<ToolUse> toolUses() const;
    QList<UsedSkill> skills() const;
    QList<StepRecord> steps() const;
    QList<WrittenFile> files() const;
    /// Without a work folder, the files that scripts wrote count as added.
    QList<FileChange> changes() const;
    QStringList notes() const;
    QStringList retries() const;

    /// If this answer is a bad one, the first layer that shows a fault.
    Layer layerAtFault() const;
    /// Whether the result is the model's doing, and not that of a network or a user.
    bool isGradable() const;
    bool succeeded() const;
    /// Whether any script of that skill failed on its last call.
    bool hasFailedScriptOf(const QString &skillName) const;
};

/// The word for a status in the database and in JSON.
QString statusName(AnswerStatus status);
AnswerStatus statusNamed(const QString &name);

} // namespace sw
