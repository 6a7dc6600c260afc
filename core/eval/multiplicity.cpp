#include "core/eval/multiplicity.h"

#include "core/eval/evaloptions.h"

namespace sw {

bool isSuspect(const PairedCases &cases)
{
    constexpr double bar = 0.1;
    return tailsWithinCases(cases).worse <= bar || pairedDifference(cases).isWorse();
}

int recheckRepeats(qsizetype cases, int firstRepeats)
{
    constexpr qsizetype answersPerArm = 32;
    const qsizetype repeats =
        std::max<qsizetype>((answersPerArm + cases - 1) / cases, 2 * firstRepeats);
    return int(std::min<qsizetype>(repeats, EvalOptions::maxRepeats));
}

bool isConfirmed(const PairedCases &recheck, qsizetype suspects)
{
    return tailsWithinCases(withErrorsAgainst(Verdict::Worse, recheck)).worse
           <= significance / 2 / double(suspects);
}

QList<bool> betterAmong(const QList<PairedCases> &skills)
{
    QList<double> values;
    for (const PairedCases &cases : skills)
        values.append(tailsWithinCases(withErrorsAgainst(Verdict::Better, cases)).better);
    QList<double> sorted = values;
    std::ranges::sort(sorted);
    double bar = -1;
    for (qsizetype rank = 1; rank <= sorted.size(); ++rank) {
        if (sorted[rank - 1] <= significance / 2 * double(rank) / double(sorted.size()))
            bar = sorted[rank - 1];
    }
    QList<bool> areBetter;
    for (const double value : std::as_const(values))
        areBetter.append(value <= bar);
    return areBetter;
}

} // namespace sw
