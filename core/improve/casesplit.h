#pragma once

#include "core/improve/scorer.h"

namespace sw {

/// The cases that Improve learns from and keeps edits by, and those that it reports on.
struct CaseSplit
{
    /// With fewer, even a gain in each could be chance more than 5% of the time.
    static constexpr qsizetype leastHeldOut = 5;
    static constexpr qsizetype leastCases = 2 * leastHeldOut;

    /// About 60 to 40 of each kind, the same way each time. A case whose key is among `practised`
    /// is never held out, and cases with one message stay together. Error code: "few-cases".
    static Result<CaseSplit> of(const QList<ScoredCase> &cases, const QStringList &practised);
    static QString keyOf(const ScoredCase &test);

    QList<qsizetype> practice;
    QList<qsizetype> heldOut;
};

} // namespace sw
