#pragma once

#include <QList>

/// The unit is the case. Repeats of one case are not independent, so they only sharpen its rate.
namespace sw {

/// A mean with its 95% interval.
struct Estimate
{
    double mean = 0;
    double low = 0;
    double high = 0;
};

/// Wilson's interval for a pass rate over that many cases.
Estimate rateEstimate(double rate, qsizetype cases);

enum class Verdict { Unclear, Better, Worse };

/// With fewer, even differences that all point one way are chance more than one time in twenty.
constexpr qsizetype fewestDifferingCases = 6;

struct PairedDifference : Estimate
{
    qsizetype cases = 0;
    qsizetype differingCases = 0;
    Verdict verdict = Verdict::Unclear;
};

/// `differences` has, for each case, the candidate's pass rate less the baseline's. A verdict needs
/// both an interval that leaves out zero and an exact sign-flip test at 5%.
PairedDifference pairedDifference(const QList<double> &differences);

} // namespace sw
