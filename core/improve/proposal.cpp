#include "core/improve/proposal.h"

#include "core/base/tokens.h"
#include "core/base/tr.h"
#include "core/eval/evalsummary.h"

#include <cmath>
#include <numbers>

namespace sw {

namespace {

qsizetype countOf(int sign, const QList<PairedTally> &pairs)
{
    return std::ranges::count_if(pairs, [sign](const PairedTally &pair) {
        return sign * pair.difference().value_or(0) > 1e-9;
    });
}

/// The chance of at least `heads` in that many tosses of a coin.
double binomialTail(qsizetype heads, qsizetype tosses)
{
    double sum = 0;
    double logChance = -double(tosses) * std::numbers::ln2;
    for (qsizetype count = tosses; count >= heads; --count) {
        sum += std::exp(logChance);
        logChance += std::log(double(count) / double(tosses - count + 1));
    }
    return sum;
}

} // namespace

bool Proposal::isBetter() const
{
    const QList<PairedTally> pairs = withErrorsAgainst(Verdict::Better, heldOut);
    return binomialTail(countOf(1, pairs), countOf(1, pairs) + countOf(-1, pairs)) <= significance;
}

bool Proposal::isSupported() const
{
    const Proposal atWorst{.heldOut = withErrorsAgainst(Verdict::Better, heldOut)};
    return isBetter()
           || (aimsAtFewerTokens && atWorst.rate(Side::Candidate) > 0
               && atWorst.rate(Side::Candidate) >= atWorst.rate(Side::Baseline) - 1e-9);
}

double Proposal::rate(Side side) const
{
    Scoring paired;
    for (const PairedTally &pair : heldOut) {
        if (pair.difference())
            paired.tallies.append(side == Side::Candidate ? pair.candidate : pair.baseline);
    }
    return paired.rate();
}

QString Proposal::headline() const
{
    if (isBetter())
        return Tr::tr("Better on cases that it never saw");
    if (isSupported())
        return Tr::tr("Shorter, with no loss seen on the unseen cases");
    return rate(Side::Candidate) < rate(Side::Baseline) - 1e-9
               ? Tr::tr("It passed less on cases that it never saw")
               : Tr::tr("Not shown to be better");
}

QString Proposal::detail() const
{
    QStringList sentences = {
        Tr::tr("On %L1 unseen cases: %2, from %3. Cases that gained: %L4; that lost: %L5.")
            .arg(heldOut.size())
            .arg(percentText(rate(Side::Candidate)), percentText(rate(Side::Baseline)))
            .arg(countOf(1, heldOut))
            .arg(countOf(-1, heldOut)),
        Tr::tr("About %L1 tokens, from %L2.")
            .arg(estimateTokens(after))
            .arg(estimateTokens(before))};
    if (!isSupported() && rate(Side::Candidate) > rate(Side::Baseline))
        sentences.append(Tr::tr("That could be chance. More cases would tell."));
    if (const qsizetype faulty =
            std::ranges::count_if(heldOut,
                                  [](const PairedTally &pair) {
                                      return pair.candidate.errors + pair.baseline.errors > 0;
                                  });
        faulty > 0)
        sentences.append(Tr::tr("Cases with errors, which count against it: %L1.").arg(faulty));
    return sentences.join(u' ');
}

} // namespace sw
