#include "core/eval/evalreport.h"

#include "core/base/tr.h"

namespace sw {

QString sideName(std::optional<Side> side)
{
    if (!side)
        return "pairwise";
    return side == Side::Candidate ? "candidate" : "baseline";
}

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

bool Trial::awaitsCheck() const
{
    return outcome() == Outcome::Error && std::ranges::any_of(grades, [](const Grade &grade) {
               return grade.isOnFolder && grade.outcome() == Outcome::Error;
           });
}

std::optional<Layer> Trial::failedLayer() const
{
    Layer first = Layer::Content;
    for (const Grade &grade : grades) {
        if (grade.outcome() == Outcome::Failed && !grade.isWaived)
            first = std::min(first, grade.layer);
    }
    return outcome() == Outcome::Failed ? std::optional(first) : std::nullopt;
}

QString Trial::problems() const
{
    QStringList lines = {error};
    for (const Grade &grade : grades) {
        if (grade.outcome() == Outcome::Failed || grade.outcome() == Outcome::Error)
            lines.append(grade.evidence.isEmpty() ? grade.title()
                                                  : grade.title() + ": " + grade.evidence);
    }
    lines.removeAll(QString());
    return lines.join(u'\n');
}

Tally CaseResult::tally(Side side) const
{
    Tally tally;
    for (const Trial &trial : trials.at(int(side)))
        tally.add(trial.outcome());
    return tally;
}

PairedTally CaseResult::pairedTally() const
{
    const auto tallyOf = [this](Side side) {
        Tally tally;
        for (const Trial &trial : trials.at(int(side))) {
            const auto skillOnly = std::ranges::count_if(trial.grades, &Grade::isSkillOnly);
            const bool hasNothingToCheck = trial.runId == 0 && trial.outcome() == Outcome::Error;
            if (skillOnly == 0 && !hasNothingToCheck) {
                tally.add(trial.outcome());
            } else if (skillOnly < trial.grades.size()) {
                QList<Grade> others = trial.grades;
                others.removeIf(std::mem_fn(&Grade::isSkillOnly));
                tally.add(outcomeOf(others));
            }
        }
        return tally;
    };
    return {tallyOf(Side::Candidate), tallyOf(Side::Baseline)};
}

bool CaseResult::countWhatBaselineMeets()
{
    const QList<Trial> baseline = trials.at(int(Side::Baseline));
    QHash<QString, qsizetype> passes; // By title.
    for (const Trial &trial : baseline) {
        for (const Grade &grade : trial.grades) {
            if (grade.layer != Layer::Choice && grade.outcome() == Outcome::Passed)
                ++passes[grade.title()];
        }
    }
    bool hasChanged = false;
    for (QList<Trial> &ofSide : trials) {
        for (Trial &trial : ofSide) {
            for (Grade &grade : trial.grades) {
                if (!grade.isSkillOnly
                    || 2 * passes.value(grade.title()) < std::max<qsizetype>(baseline.size(), 1))
                    continue;
                grade.isSkillOnly = grade.isWaived = false;
                hasChanged = true;
            }
        }
    }
    return hasChanged;
}

QList<TrialKey> EvalReport::places() const
{
    QList<TrialKey> all;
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
    for (const TrialKey &place : places()) {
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
               return !fault.side || trial.awaitsJudge() || trial.awaitsCheck()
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

QList<PairedTally> EvalReport::pairedTallies() const
{
    QList<PairedTally> tallies;
    for (const CaseResult &result : cases)
        tallies.append(result.pairedTally());
    return tallies;
}

std::optional<PairedDifference> EvalReport::difference() const
{
    const PairedDifference difference = pairedDifference(pairedTallies());
    return difference.cases > 0 ? std::optional(difference) : std::nullopt;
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
