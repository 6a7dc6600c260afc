#include "core/eval/statistics.h"

#include <cmath>
#include <numeric>
#include <vector>

namespace sw {
namespace {

constexpr double z = 1.959964;

/// Student's t at 97.5%, by the Cornish-Fisher expansion: within 1% from two degrees of freedom on.
double studentT(double degrees)
{
    return z
           + (2.372272 + (2.822499 + (2.555850 + 1.589534 / degrees) / degrees) / degrees)
                 / degrees;
}

/// The two-sided p-value of a sign-flip permutation test.
double signFlipPValue(const QList<double> &differences)
{
    constexpr qsizetype maxForExactTest = 200;
    constexpr double stepsInOne = 60; // A multiple of each usual number of repeats.
    if (differences.size() > maxForExactTest) {
        const double squares =
            std::inner_product(differences.begin(), differences.end(), differences.begin(), 0.0);
        return std::erfc(std::abs(std::reduce(differences.begin(), differences.end()))
                         / std::sqrt(2 * squares));
    }
    std::vector<double> probabilityOfGain = {1}; // By the sum of the sizes that come out positive.
    size_t gain = 0;
    for (const double difference : differences) {
        const auto size = size_t(std::lround(std::abs(difference) * stepsInOne));
        gain += difference > 0 ? size : 0;
        probabilityOfGain.resize(probabilityOfGain.size() + size);
        for (size_t sum = probabilityOfGain.size(); sum-- > 0;)
            probabilityOfGain[sum] =
                (probabilityOfGain[sum] + (sum >= size ? probabilityOfGain[sum - size] : 0)) / 2;
    }
    const auto tail = std::ptrdiff_t(std::min(gain, probabilityOfGain.size() - 1 - gain));
    return 2 * std::reduce(probabilityOfGain.begin(), probabilityOfGain.begin() + tail + 1);
}

QList<double> differencesOf(const QList<PairedTally> &cases)
{
    QList<double> differences;
    for (const PairedTally &each : cases) {
        if (const std::optional<double> difference = each.difference())
            differences.append(*difference);
    }
    return differences;
}

QList<double> withoutTies(QList<double> differences)
{
    differences.removeIf([](double difference) { return qFuzzyIsNull(difference); });
    return differences;
}

/// Student's t interval, with Agresti and Min's adjustment, which adds half a case won, half a case
/// lost and one tied. Without it, three cases that agree would give an interval of no width.
Estimate meanDifference(const QList<double> &differences)
{
    const double sum = std::reduce(differences.cbegin(), differences.cend());
    const double mean = sum / double(differences.size());
    const double count = double(differences.size()) + 2;
    const double centre = sum / count;
    const double squares =
        1 + std::inner_product(differences.cbegin(), differences.cend(), differences.cbegin(), 0.0);
    const double halfWidth =
        studentT(count - 1) * std::sqrt((squares / count - centre * centre) / (count - 1));
    return {mean, std::clamp(centre - halfWidth, -1.0, mean),
            std::clamp(centre + halfWidth, mean, 1.0)};
}

/// The unit is the case: an interval that leaves out zero, and a sign-flip test.
Verdict verdictAcrossCases(const QList<PairedTally> &cases)
{
    const QList<double> differences = differencesOf(cases);
    const QList<double> differing = withoutTies(differences);
    if (differing.size() < fewestDifferingCases)
        return Verdict::Unclear;
    const Estimate estimate = meanDifference(differences);
    if (!estimate.excludesZero() || signFlipPValue(differing) > significance)
        return Verdict::Unclear;
    return estimate.mean > 0 ? Verdict::Better : Verdict::Worse;
}

/// A probability mass function over the integers from `least` up.
struct Distribution
{
    qsizetype least = 0;
    std::vector<double> probabilities = {1};

    /// Convolves with `other`. Negligible tails are dropped, which keeps thousands of cases quick.
    void add(const Distribution &other)
    {
        std::vector<double> sum(probabilities.size() + other.probabilities.size() - 1);
        for (size_t i = 0; i < probabilities.size(); ++i) {
            for (size_t j = 0; j < other.probabilities.size(); ++j)
                sum[i + j] += probabilities[i] * other.probabilities[j];
        }
        const auto matters = [](double probability) { return probability > 1e-12; };
        const auto first = std::ranges::find_if(sum, matters);
        least += other.least + (first - sum.begin());
        probabilities.assign(first, std::find_if(sum.rbegin(), sum.rend(), matters).base());
    }

    double probabilityBelow(qsizetype value) const
    {
        const qsizetype count = std::clamp<qsizetype>(value - least, 0, std::ssize(probabilities));
        return std::reduce(probabilities.begin(), probabilities.begin() + count);
    }
};

/// How many of a case's passes would be the candidate's, if its answers were dealt out at random.
Distribution hypergeometric(const PairedTally &tally)
{
    const qsizetype own = tally.candidate.graded();
    const qsizetype other = tally.baseline.graded();
    const qsizetype passes = tally.candidate.passed + tally.baseline.passed;
    Distribution result{std::max<qsizetype>(passes - other, 0)};
    for (qsizetype k = result.least; k < std::min(own, passes); ++k)
        result.probabilities.push_back(result.probabilities.back()
                                       * double((own - k) * (passes - k))
                                       / double((k + 1) * (other - passes + k + 1)));
    const double total = std::reduce(result.probabilities.begin(), result.probabilities.end());
    for (double &probability : result.probabilities)
        probability /= total;
    return result;
}

Verdict verdictWithinCases(const QList<PairedTally> &cases)
{
    const Tails tails = tailsWithinCases(cases);
    if (tails.worse <= significance / 2)
        return Verdict::Worse;
    return tails.better <= significance / 2 ? Verdict::Better : Verdict::Unclear;
}

} // namespace

Estimate rateEstimate(double rate, qsizetype cases)
{
    const double share = z * z / double(cases);
    const double centre = (rate + share / 2) / (1 + share);
    const double halfWidth = std::sqrt(share * rate * (1 - rate) + share * share / 4) / (1 + share);
    return {rate, std::max(centre - halfWidth, 0.0), std::min(centre + halfWidth, 1.0)};
}

std::optional<double> PairedTally::difference() const
{
    const std::optional<double> own = candidate.rate();
    const std::optional<double> other = baseline.rate();
    return own && other ? std::optional(*own - *other) : std::nullopt;
}

Tails tailsWithinCases(const QList<PairedTally> &cases)
{
    Distribution nullDistribution;
    qsizetype passes = 0;
    for (const PairedTally &each : cases) {
        nullDistribution.add(hypergeometric(each));
        passes += each.candidate.passed;
    }
    return {nullDistribution.probabilityBelow(passes + 1),
            1 - nullDistribution.probabilityBelow(passes)};
}

QList<PairedTally> withErrorsAgainst(Verdict verdict, QList<PairedTally> cases)
{
    for (PairedTally &each : cases) {
        Tally &leader = verdict == Verdict::Better ? each.candidate : each.baseline;
        Tally &other = verdict == Verdict::Better ? each.baseline : each.candidate;
        leader.failed += std::exchange(leader.errors, 0);
        other.passed += std::exchange(other.errors, 0);
    }
    return cases;
}

PairedDifference pairedDifference(const QList<PairedTally> &cases)
{
    const QList<double> differences = differencesOf(cases);
    if (differences.isEmpty())
        return {};
    PairedDifference result{meanDifference(differences), differences.size(),
                            withoutTies(differences).size()};
    const auto decide = [&](Verdict (*test)(const QList<PairedTally> &), bool &isWithheld) {
        const Verdict verdict = test(cases);
        isWithheld =
            verdict != Verdict::Unclear && test(withErrorsAgainst(verdict, cases)) != verdict;
        return isWithheld ? Verdict::Unclear : verdict;
    };
    if (std::ranges::none_of(cases, [](const PairedTally &each) {
            return each.candidate.pending + each.baseline.pending > 0;
        })) {
        result.onTheseCases = decide(verdictWithinCases, result.isWithheldOnTheseCases);
        result.onOtherRequests = decide(verdictAcrossCases, result.isWithheldOnOtherRequests);
    }
    // Without a verdict the tests have not ruled out zero, so the interval must contain it.
    if (result.onOtherRequests == Verdict::Unclear) {
        result.low = std::min(result.low, 0.0);
        result.high = std::max(result.high, 0.0);
    }
    return result;
}

} // namespace sw
