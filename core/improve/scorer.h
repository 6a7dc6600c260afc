#pragma once

#include "core/eval/evalstore.h"
#include "core/eval/triggertest.h"

namespace sw {

/// How one text of a skill fared on some cases.
struct Scoring
{
    QList<Tally> tallies; ///< By case.
    QStringList failures; ///< What went wrong in each case that failed, for a model to learn from.
    QString error;        ///< The first, if there was any.
    std::optional<Usage> usage;

    /// The mean over the cases that have one.
    double rate() const;
};

struct ScoredCase
{
    QString title;
    QString prompt;
    bool isPositive = true;
    QStringList answers; ///< What its checks look for, and its expected output.
};

/// Runs a skill's cases on any text of that skill.
struct Scorer
{
    using Done = std::function<void(const Scoring &)>;

    /// By the test cases of the request's candidate.
    static Result<Scorer> byTestCases(EvalPlan::Request request, const SkillSet &skills,
                                      Runner &runner, const EvalStore &store);
    /// By the trigger cases of the plan's skill. None of them is in the routing index meanwhile.
    static Scorer byTriggerCases(const TriggerPlan &plan, Runner &runner);

    Skill skill;
    QList<ScoredCase> cases;
    /// Changes with anything that could change a score.
    QString fingerprint;
    double requestsForACase = 1; ///< On average, in one repeat.
    int jobs = 1;                ///< Cases that run at once.
    /// Calls back later. The work ends with `owner`.
    std::function<Result<>(const Skill &, const QList<qsizetype> &cases, int repeats,
                           QObject *owner, Done)>
        score;

    qsizetype requestsFor(qsizetype answers) const
    {
        return qRound64(requestsForACase * double(answers));
    }
    /// The skill with another text, and the same unsaved files.
    Skill withText(const QString &text) const;
};

QList<PairedTally> pairsOf(const Scoring &candidate, const Scoring &baseline);

} // namespace sw
