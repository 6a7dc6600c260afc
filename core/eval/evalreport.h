#pragma once

#include "core/eval/evaloptions.h"
#include "core/eval/grade.h"
#include "core/eval/statistics.h"

#include <array>

namespace sw {

/// "candidate", "baseline" or, for neither, "pairwise".
QString sideName(std::optional<Side> side);

/// Identifies one trial of an evaluation.
struct TrialKey
{
    qsizetype caseIndex = 0;
    Side side = Side::Candidate;
    int repeat = 0;

    bool operator==(const TrialKey &) const = default;
};

/// One answer with its grades. Its text stays in the database.
struct Trial
{
    qint64 runId = 0;
    qint64 judgeRunId = 0;
    QList<Grade> grades;
    QString error; ///< Why there is nothing to grade.
    std::optional<Usage> usage;
    qint64 elapsedMs = 0;
    std::optional<bool> workedInPractice;
    /// With follow-ups, `runId` is the last answer and these are the others, which `usage` and
    /// `elapsedMs` include.
    QList<qint64> earlierRunIds;
    QList<qint64> earlierJudgeRunIds;
    QStringList notes; ///< What the judge did not get.

    QList<qint64> runIds() const
    {
        return runId == 0 ? earlierRunIds : earlierRunIds + QList{runId};
    }

    Outcome outcome() const;
    bool awaitsJudge() const;
    /// Whether a check of the files, or a command, could not be made.
    bool awaitsCheck() const;

    /// The earliest layer with a failed grade; nothing unless the trial failed.
    std::optional<Layer> failedLayer() const;

    /// Its error, or the grades that did not pass.
    QString problems() const;
};

/// Gives a trial's last answer.
using RunOf = std::function<Run(const Trial &)>;

/// A judge's preference between two answers, asked in both orders.
struct Preference
{
    enum class Winner { Pending, Candidate, Baseline, Neither, Error };

    Winner winner = Winner::Pending;
    QString evidence;
};

struct CaseResult
{
    QString key;
    QJsonValue id;
    QString title;
    QString prompt;
    QStringList followUps;
    std::array<QList<Trial>, 2> trials; ///< By side and repeat.
    QList<Preference> preferences;

    Tally tally(Side side) const;

    /// What the verdicts rest on. Skill-only grades do not count.
    PairedTally pairedTally() const;
    std::optional<double> change() const { return pairedTally().difference(); }

    /// A criterion that the baseline meets in half of its answers evidently does not take the
    /// skill, and would hide a regression. Lets those count, and returns whether there were any.
    bool countWhatBaselineMeets();
};

/// The usage of all requests of an evaluation, including the judge's and repeated ones.
struct EvalUsage
{
    Usage usage;              ///< Its cost is unknown if no request had one.
    bool lacksTokens = false; ///< Some request reported no tokens, so the sums are too low.
    bool lacksCost = false;
};

/// An evaluation as the database has it. Every total is counted from its rows.
struct EvalReport
{
    struct ArmInfo
    {
        QString label;
        QString model;
        Setup setup;
    };

    qint64 id = 0;
    QDateTime started;
    QString skillName;
    QList<ArmInfo> arms; ///< By side.
    Setup judge;
    bool judgesItself = false;
    int repeats = 1;
    bool isPairwise = false;
    bool hasEqualArms = false;
    QString fingerprint; ///< Of its plan.
    bool checksChoice = false;
    QList<CaseResult> cases;
    EvalUsage spending;
    qsizetype answersWithoutSkill =
        0; ///< Of a candidate in a client, whose model decides what to load.

    QList<Side> sides() const { return QList{Side::Candidate, Side::Baseline}.first(arms.size()); }
    bool hasBaseline() const { return arms.size() > 1; }
    const Trial &trial(const TrialKey &place) const
    {
        return cases.at(place.caseIndex).trials.at(int(place.side)).at(place.repeat);
    }
    Trial &trial(const TrialKey &place)
    {
        return cases[place.caseIndex].trials.at(int(place.side))[place.repeat];
    }

    /// By case, side and repeat.
    QList<TrialKey> places() const;

    /// The arm's label, plus its role if both arms have the same label.
    QString armName(Side side) const;

    Tally tally(Side side) const;
    std::optional<Estimate> rate(Side side) const;
    qsizetype countPreferences(Preference::Winner winner) const;

    struct Fault
    {
        const CaseResult *result = nullptr;
        std::optional<Side> side; ///< Nothing for the pairwise judge.
        int repeat = 0;
        QString message;
    };
    QList<Fault> errors() const;

    /// Whether resuming would send anything again.
    bool hasWorkLeft() const;

    /// Of both arms and of the pairwise judge.
    qsizetype errorCount() const;
    qsizetype pendingCount() const;

    /// Nothing unless some case has a rate in both arms.
    std::optional<PairedDifference> difference() const;
    QList<PairedTally> pairedTallies() const;
    QList<const CaseResult *> worseCases() const;
};

} // namespace sw
