#pragma once

#include "core/run/attachment.h"
#include "core/run/run.h"
#include "core/run/setuplabel.h"

namespace sw {

class Runner;

/// One Setup of a comparison, and its answers.
struct ComparedSetup
{
    int id = 0; ///< From 1. Stable when columns are shuffled or removed.
    Setup setup;
    SetupLabel label;          ///< As it was when the column ran.
    QList<QList<Run>> threads; ///< For each repeat, an answer to each message so far.
    QString error;             ///< Why a run could not start.

    bool hasAnswer() const { return !threads.value(0).isEmpty(); }

    /// A request that failed or was stopped says nothing of the Setup.
    bool canBeVotedOn() const;

    /// Equal for answers from the same texts, values and model, in whatever comparison.
    QString voteKey() const;

    /// The mean share of words that two repeats of the first answer have in common.
    std::optional<double> agreementOfRepeats() const;
};

struct Comparison
{
    static constexpr int minColumns = 2;
    static constexpr int maxColumns = 8;
    static constexpr int maxRepeats = 5;
    static constexpr int tie = 0;
    static constexpr int replacedColumn = -1;

    qint64 id = 0; ///< 0 until it is run.
    QDateTime updated;
    QList<Question>
        questions; ///< The first message, and its follow-ups, which have no attachments.
    int repeats = 1;
    QList<ComparedSetup> columns;
    bool isBlind = false;
    std::optional<int> vote; ///< A column's id, `tie` or `replacedColumn`.

    bool hasAnswers() const { return std::ranges::any_of(columns, &ComparedSetup::hasAnswer); }
    bool isConcealed() const { return isBlind && !vote && hasAnswers(); }
    qsizetype indexOf(int columnId) const;
    QList<Setup> setups() const;
};

/// The summed tokens, time and cost of `runs`, formatted as by usageSummary().
QString totalUsageSummary(const QList<Run> &runs);

/// The columns that answer "does this help?": `setup` with no skill, with its skills as saved and,
/// if it uses a draft, as it is.
QList<Setup> setupsWorthComparing(const Setup &setup, const SkillSet &skills);

/// Whether `setup` would still run the texts that an earlier run used.
bool hasSameTexts(const Run &run, const Setup &setup, const SkillSet &skills, const Runner &runner);

/// The parameter's choices, true and false, or its bounds and default. Empty if there are no
/// obvious values.
QJsonArray valuesWorthTrying(const Parameter &parameter);

/// `setup` once for each value of a parameter of its skill at `skillIndex`. Fails for a value that
/// is invalid, and for too few or too many.
Result<QList<Setup>> sweepOf(const Setup &setup, qsizetype skillIndex, const Parameter &parameter,
                             const QJsonArray &values);

/// Each of `setups` after the same model without a skill, unless it has none itself. Fails for too
/// few or too many.
Result<QList<Setup>> sweepOfModels(const QList<Setup> &setups);

} // namespace sw
