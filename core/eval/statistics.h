#pragma once

#include "core/eval/tally.h"

namespace sw {

/// A mean with its 95% interval.
struct Estimate
{
    double mean = 0;
    double low = 0;
    double high = 0;

    bool excludesZero() const { return low > 0 || high < 0; }
};

/// Wilson's interval for a pass rate over that many cases.
Estimate rateEstimate(double rate, qsizetype cases);

enum class Verdict { Unclear, Better, Worse };

constexpr double significance = 0.05;

/// With fewer, even differences that all have the same sign cannot reach p < 0.05.
constexpr qsizetype fewestDifferingCases = 6;

/// How often each arm answers each case, unless the user says. Few cases need repeats for a
/// verdict.
constexpr int defaultRepeats(qsizetype cases, bool hasBaseline)
{
    return hasBaseline && cases < fewestDifferingCases ? 4 : 1;
}

/// The answers of both arms to one case.
struct PairedTally
{
    Tally candidate;
    Tally baseline;

    /// The candidate's pass rate less the baseline's, if both have one.
    std::optional<double> difference() const;
};

/// The mean difference over the cases that have one, and the two verdicts on it. With equal arms,
/// each is wrong at most 5% of the time.
struct PairedDifference : Estimate
{
    qsizetype cases = 0;
    qsizetype differingCases = 0;

    /// Whether the difference on these cases exceeds the model's sampling noise. More repeats add
    /// power.
    Verdict onTheseCases = Verdict::Unclear;

    /// Whether the difference generalises to similar requests. Only more cases add power. While
    /// this is unclear, the interval contains zero.
    Verdict onOtherRequests = Verdict::Unclear;

    // A verdict is withheld, and so unclear, if it would not hold with every error counted against
    // it.
    bool isWithheldOnTheseCases = false;
    bool isWithheldOnOtherRequests = false;

    bool isWorse() const
    {
        return onTheseCases == Verdict::Worse || onOtherRequests == Verdict::Worse;
    }
};

/// The one-sided p-values of Fisher's exact test, stratified by case. The unit is the answer.
struct Tails
{
    double worse = 1;
    double better = 1;
};
Tails tailsWithinCases(const QList<PairedTally> &cases);

/// `cases` as if every error had gone against that verdict.
QList<PairedTally> withErrorsAgainst(Verdict verdict, QList<PairedTally> cases);

/// Both verdicts are unclear while answers are pending, since optional stopping would inflate the
/// false-positive rate.
PairedDifference pairedDifference(const QList<PairedTally> &cases);

} // namespace sw
