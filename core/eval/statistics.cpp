#include "core/eval/statistics.h"

#include <cmath>
#include <numeric>
#include <vector>

namespace sw {
namespace {

constexpr double z = 1.959964;

/// Student's t at 97.5%, by the Cornish-Fisher expansion: within 1% from two degrees of freedom on.
double studentT(double freedom)
{
    return z
           + (2.372272 + (2.822499 + (2.555850 + 1.589534 / freedom) / freedom) / freedom)
                 / freedom;
}

/// How often a sum at least this far from zero would come if each sign were a coin's toss.
double signFlipChance(const QList<double> &differences)
{
    constexpr qsizetype mostForExactTest = 200;
    constexpr double stepsInOne = 60; // A multiple of each usual number of repeats.
    if (differences.size() > mostForExactTest) {
        const double squares =
            std::inner_product(differences.begin(), differences.end(), differences.begin(), 0.0);
        return std::erfc(std::abs(std::reduce(differences.begin(), differences.end()))
                         / std::sqrt(2 * squares));
    }
    std::vector<double> chanceOfGain = {1}; // By the sum of the sizes that come out positive.
    size_t gain = 0;
    for (const double difference : differences) {
        const auto size = size_t(std::lround(std::abs(difference) * stepsInOne));
        gain += difference > 0 ? size : 0;
        chanceOfGain.resize(chanceOfGain.size() + size);
        for (size_t sum = chanceOfGain.size(); sum-- > 0;)
            chanceOfGain[sum] =
                (chanceOfGain[sum] + (sum >= size ? chanceOfGain[sum - size] : 0)) / 2;
    }
    const auto tail = std::ptrdiff_t(std::min(gain, chanceOfGain.size() - 1 - gain));
    return 2 * std::reduce(chanceOfGain.begin(), chanceOfGain.begin() + tail + 1);
}

} // namespace

Estimate rateEstimate(double rate, qsizetype cases)
{
    const double share = z * z / double(cases);
    const double centre = (rate + share / 2) / (1 + share);
    const double reach = std::sqrt(share * rate * (1 - rate) + share * share / 4) / (1 + share);
    return {rate, std::max(centre - reach, 0.0), std::min(centre + reach, 1.0)};
}

PairedDifference pairedDifference(const QList<double> &differences)
{
    QList<double> differing = differences;
    differing.removeIf([](double difference) { return qFuzzyIsNull(difference); });
    const double sum = std::reduce(differing.cbegin(), differing.cend());
    const double mean = sum / double(differences.size());

    // Agresti and Min's adjustment adds half a case won, half a case lost and one tied. Without it,
    // three cases that agree would give an interval of no width.
    const double count = double(differences.size()) + 2;
    const double centre = sum / count;
    const double squares =
        1 + std::inner_product(differing.cbegin(), differing.cend(), differing.cbegin(), 0.0);
    const double reach =
        studentT(count - 1) * std::sqrt((squares / count - centre * centre) / (count - 1));
    PairedDifference result{
        {mean, std::clamp(centre - reach, -1.0, mean), std::clamp(centre + reach, mean, 1.0)},
        differences.size(),
        differing.size()};
    if ((result.low > 0 || result.high < 0) && differing.size() >= fewestDifferingCases
        && signFlipChance(differing) <= 0.05)
        result.verdict = mean > 0 ? Verdict::Better : Verdict::Worse;
    return result;
}

} // namespace sw
