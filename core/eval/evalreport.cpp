#include "core/eval/evalreport.h"

#include "core/base/tr.h"

namespace sw {

Outcome Trial::outcome() const
{
    return runId == 0 && error.isEmpty() ? Outcome::Pending : outcomeOf(grades);
}

bool Trial::awaitsJudge() const
{
    return std::ranges::any_of(grades, [](const Grade &grade) {
        return grade.isByJudge
               && (grade.outcome() == Outcome::Pending || grade.outcome() == Outcome::Error);
    });
}

std::optional<Layer> Trial::failedLayer() const
{
    Layer first = Layer::Content;
    for (const Grade &grade : grades)
        first = grade.outcome() == Outcome::Failed ? std::min(first, grade.layer) : first;
    return outcome() == Outcome::Failed ? std::optional(first) : std::nullopt;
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
    const auto rateOf = [this](Side side) {
        Tally tally;
        for (Trial trial : trials.at(int(side))) {
            if (std::any_of(trial.grades.cbegin(), trial.grades.cend(),
                            std::mem_fn(&Grade::isAboutLoading)))
                trial.grades.removeIf(std::mem_fn(&Grade::isAboutLoading));
            tally.add(trial.outcome());
        }
        return tally.rate();
    };
    const std::optional<double> candidate = rateOf(Side::Candidate);
    const std::optional<double> baseline = rateOf(Side::Baseline);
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

QList<EvalReport::Fault> EvalReport::errors() const
{
    QList<Fault> faults;
    for (const TrialPlace &place : places()) {
        const CaseResult &result = cases[place.caseIndex];
        if (trial(place).outcome() == Outcome::Error)
            faults.append({&result, place.side, place.repeat, trial(place).problems()});
        if (const Preference pair = result.preferences.value(place.repeat);
            place.side == Side::Baseline && pair.winner == Preference::Winner::Error)
            faults.append({&result, {}, place.repeat, pair.evidence});
    }
    return faults;
}

bool EvalReport::hasWorkLeft() const
{
    return pendingCount() > 0 || std::ranges::any_of(errors(), [](const Fault &fault) {
               const Trial trial = fault.side
                                       ? fault.result->trials.at(int(*fault.side)).at(fault.repeat)
                                       : Trial();
               return !fault.side || trial.awaitsJudge()
                      || (trial.runId != 0 && trial.grades.isEmpty());
           });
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
