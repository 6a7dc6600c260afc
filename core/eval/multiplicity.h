#pragma once

#include "core/eval/statistics.h"

/// Verdicts on many skills at once. If none has changed, the chance that any is called worse is at
/// most 2.5%, and so is the chance that any is called better.
namespace sw {

using PairedCases = QList<PairedTally>;

/// Whether a skill did badly enough to be run again. The bar is low, since that run decides.
bool isSuspect(const PairedCases &cases);

/// How often the second run answers each of that many cases.
int recheckRepeats(qsizetype cases, int firstRepeats);

/// Whether a suspect is worse, by its second run alone. Those answers are fresh, so Bonferroni's
/// correction need only count the suspects.
bool isConfirmed(const PairedCases &recheck, qsizetype suspects);

/// For each skill, whether it is better, by the Benjamini-Hochberg procedure.
QList<bool> betterAmong(const QList<PairedCases> &skills);

} // namespace sw
