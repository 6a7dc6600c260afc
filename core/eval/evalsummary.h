#pragma once

#include "core/eval/evalreport.h"

/// A report in words, the same in the window, on the command line and in files.
namespace sw {

QString percentText(double rate);

/// The verdict on these cases, such as "Better by 28 points". The detail has what that rests on,
/// and the verdict on other requests.
QString verdictHeadline(const PairedDifference &difference);
QString verdictDetail(const PairedDifference &difference);
QString verdictHeadline(const EvalReport &report);
QString verdictDetail(const EvalReport &report);

/// "Better", "Worse" or "Same"; empty if an arm has no rate.
QString changeText(const CaseResult &result);

QString preferenceText(const Preference &preference);

/// The mean cost of a candidate's answer, minus that of a baseline's answer if there is a baseline.
struct CostSummary
{
    QString tokens;
    QString timeAndMoney;
};
CostSummary costSummary(const EvalReport &report);

/// Empty if no tokens were counted.
QString spendingText(const EvalUsage &spending);

/// A sentence each on errors, the judge, its preferences, how the grades compare with the user's
/// marks, and the total.
QStringList reportNotes(const EvalReport &report);

/// Trial::problems() in one line. A long one keeps its end, where a traceback has its cause.
QString problemLine(const QString &problems);

} // namespace sw
