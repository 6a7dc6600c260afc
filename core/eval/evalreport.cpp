#include "core/eval/evalreport.h"

#include "core/base/tr.h"

namespace sw {

Outcome Trial::outcome() const
{
    return runId == 0 && error.isEmpty() ? Outcome::Pending : outcomeOf(grades);
}

QString Trial::problems() const
{
    QStringList lines = {error};
    for (const Grade &grade : grades) {
        if (grade.outcome() == Outcome::Failed || grade.outcome() == Outcome::Error)
            lines.append(grade.evidence.isEmpty() ? grade.text
                                                  : grade.text + ": " + grade.evidence);
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

void Tally::add(Outcome outcome)
{
    ++*std::array{&pending, &passed, &failed, &errors}.at(int(outcome));
}

std::optional<double> Tally::rate() const
{
    return passed + failed > 0 ? std::optional(double(passed) / double(passed + failed))
                               : std::nullopt;
}

QString Tally::text() const
{
    QStringList parts;
    if (rate())
        parts.append(u"%L1/%L2"_s.arg(passed).arg(passed + failed));
    if (errors > 0)
        parts.append(errors == 1 ? Tr::tr("1 error") : Tr::tr("%L1 errors").arg(errors));
    if (pending > 0)
        parts.append(Tr::tr("%L1 to go").arg(pending));
    return parts.join(" · ");
}

Tally CaseResult::tally(Side side) const
{
    Tally tally;
    for (const Trial &trial : trials.at(int(side)))
        tally.add(trial.outcome());
    return tally;
}

std::optional<double> CaseResult::change() const
{
    const std::optional<double> candidate = tally(Side::Candidate).rate();
    const std::optional<double> baseline = tally(Side::Baseline).rate();
    return candidate && baseline ? std::optional(*candidate - *baseline) : std::nullopt;
}

QList<TrialPlace> EvalReport::places() const
{
    QList<TrialPlace> all;
    for (qsizetype index = 0; index < cases.size(); ++index) {
        for (const Side side : sides()) {
            for (int repeat = 0; repeat < repeats; ++repeat)
                all.append({index, side, repeat});
        }
    }
    return all;
}

QString EvalReport::armName(Side side) const
{
    const QString &label = arms.at(int(side)).label;
    if (!hasBaseline() || arms.first().label != arms.last().label)
        return label;
    return (side == Side::Candidate ? Tr::tr("%1 (candidate)") : Tr::tr("%1 (baseline)"))
        .arg(label);
}

Tally EvalReport::tally(Side side) const
{
    Tally tally;
    for (const CaseResult &result : cases) {
        for (const Trial &trial : result.trials.at(int(side)))
            tally.add(trial.outcome());
    }
    return tally;
}

std::optional<Estimate> EvalReport::rate(Side side) const
{
    const std::optional<double> rate = tally(side).rate();
    const qsizetype graded = std::ranges::count_if(
        cases, [side](const CaseResult &result) { return result.tally(side).rate().has_value(); });
    return rate ? std::optional(rateEstimate(*rate, graded)) : std::nullopt;
}

qsizetype EvalReport::countPreferences(Preference::Winner winner) const
{
    qsizetype count = 0;
    for (const CaseResult &result : cases)
        count += std::ranges::count(result.preferences, winner, &Preference::winner);
    return count;
}

qsizetype EvalReport::errorCount() const
{
    return tally(Side::Candidate).errors + tally(Side::Baseline).errors
           + countPreferences(Preference::Winner::Error);
}

qsizetype EvalReport::pendingCount() const
{
    return tally(Side::Candidate).pending + tally(Side::Baseline).pending
           + countPreferences(Preference::Winner::Pending);
}

std::optional<PairedDifference> EvalReport::difference() const
{
    QList<double> changes;
    for (const CaseResult &result : cases) {
        if (const std::optional<double> change = result.change())
            changes.append(*change);
    }
    if (changes.isEmpty())
        return {};
    PairedDifference difference = pairedDifference(changes);
    if (tally(Side::Candidate).pending + tally(Side::Baseline).pending > 0)
        difference.verdict = Verdict::Unclear;
    return difference;
}

QList<const CaseResult *> EvalReport::worseCases() const
{
    QList<const CaseResult *> worse;
    for (const CaseResult &result : cases) {
        if (result.change().value_or(0) < 0)
            worse.append(&result);
    }
    return worse;
}

} // namespace sw
