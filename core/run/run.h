#pragma once

#include "core/llm/chat.h"
#include "core/run/outputcheck.h"
#include "core/run/setup.h"
#include "core/run/steprecord.h"

#include <QDateTime>

namespace sw {

/// Which text of a skill a run used.
struct UsedSkill
{
    enum class Origin {
        Pinned,
        Always,  ///< It asks to be in every conversation.
        Named,   ///< By the user, with `/name`.
        Loaded,  ///< By the model.
        Earlier, ///< In an earlier turn.
    };

    QString name;
    QString version;
    QString contentHash;
    bool isDraft = false;
    QString path;
    Origin origin = Origin::Pinned;
    qsizetype tokens = 0; ///< An estimate of its share of the prompt.
};

/// A call of one of our tools, with its result.
struct ToolUse
{
    ToolCall call;
    QString result;
    bool isError = false;
    /// The skill, or `skill/file`, whose text the result is. Empty if it has none.
    QString subject;
    bool isByUser = false;
};

/// A message with which the model asked for tools. Where the user or plain prompting made the
/// calls, they have no ids and there was no such message.
struct Round
{
    QString text;
    QJsonObject replay;
    QList<ToolUse> uses;
};

/// Where an answer can go wrong, in the order of happening.
enum class Layer { Choice, Format, Content };

/// "choice", "format" and "content", in the order of the enumeration.
const QStringList &layerNames();

/// Such as "the output's format".
QString layerText(Layer layer);

/// One answer, with all that led to it.
struct Run
{
    qint64 id = 0; ///< 0 if it is not stored.
    QDateTime started;
    Setup setup;
    QString provider;
    QString model;
    QList<UsedSkill> skills;

    /// Until the run ends, this is what a crash would leave behind.
    AnswerStatus status = AnswerStatus::Interrupted;
    QString error; ///< Why it is not complete.
    QString text;  ///< All that the model wrote, before its tool calls too.
    QString reasoning;
    std::optional<Usage> usage; ///< Of all its requests; unknown if that of one is.
    std::optional<qint64> firstTokenMs;
    qint64 elapsedMs = 0;

    QList<Round> rounds;
    qsizetype answerStart = 0; ///< Where in `text` the model's last message starts.
    QJsonObject replay;        ///< Of that message.
    OutputCheck output;
    qsizetype omittedTurns = 0; ///< Earlier ones that did not fit the history budget.
    qsizetype promptTokens = 0; ///< An estimate, for the last request.
    qsizetype savedTokens = 0;  ///< An estimate, against sending every offered skill whole.
    QStringList retries;        ///< Why each request was sent again.
    QStringList notes;          ///< What was done otherwise than the user might expect.

    // Names of skills, where they load on demand.
    QStringList listed;  ///< In the catalog that the model got.
    QStringList chosen;  ///< Asked for in this turn, loaded or not.
    QStringList nearest; ///< For the user to choose from, if the answer used no skill.
    bool lacksSkill = false;

    QList<WrittenFile> files;
    bool lostFiles = false;    ///< A script wrote more than can be kept. This is not stored.
    bool lackedScript = false; ///< One was withheld, so the answer says little of the skill.

    /// It failed through no fault of a server: the answer was empty, tools were called without end,
    /// or a step's output failed its schema or its review.
    bool failedOnOutput = false;

    // Of a flow.
    QString flowHash;
    QList<StepRecord> steps;

    /// If this answer is a bad one, the first layer that shows a fault.
    Layer layerAtFault() const;

    QString answer() const { return text.mid(answerStart); }

    /// What is there is the model's doing, and not that of a network or a user.
    bool isGradable() const
    {
        return status == AnswerStatus::Complete || status == AnswerStatus::Truncated
               || failedOnOutput;
    }

    bool succeeded() const
    {
        return status == AnswerStatus::Complete && output.verdict != OutputCheck::Verdict::Unfit
               && output.verdict != OutputCheck::Verdict::Insufficient;
    }

    /// Whether the last call of one of that skill's scripts did not succeed.
    bool hasFailedScriptOf(const QString &skillName) const;
};

/// `text`, with an answer of bare JSON in a fence: read as Markdown, it would lose characters.
QString textAsMarkdown(const Run &run);

/// The word for a status in the database and in JSON.
QString statusName(AnswerStatus status);
AnswerStatus statusNamed(const QString &name);

/// "pinned", "always", "named", "loaded" and "earlier", in the order of the enumeration.
const QStringList &originNames();

QString costText(double dollars);

/// Such as "412 in · 58 out · 1.9 s · $0.0012".
QString usageSummary(const Run &run);

/// Such as "Loaded summary".
QString describe(const ToolUse &use);

/// The run as scripts and exports get it; see docs/cli.md.
QJsonObject runToJson(const Run &run);

} // namespace sw
