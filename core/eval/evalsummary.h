#pragma once

#include "core/eval/evalreport.h"

/// A report in words, the same in the window, on the command line and in files.
namespace sw {

QString percentText(double rate);

/// Such as "Better by 28 points", and the interval and what else it rests on.
QString verdictHeadline(const EvalReport &report);
QString verdictDetail(const EvalReport &report);

/// "Better", "Worse" or "Same"; empty if an arm has no rate.
QString changeText(const CaseResult &result);

QString preferenceText(const Preference &preference);

/// What an answer of the candidate takes on average, beyond one of the baseline if there is one.
struct CostSummary
{
    QString tokens;
    QString timeAndMoney;
};
CostSummary costSummary(const EvalReport &report);

/// A sentence each on errors, the judge, its preferences, and how the grades stood up.
QStringList reportNotes(const EvalReport &report);

} // namespace sw
