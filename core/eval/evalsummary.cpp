#include "core/eval/evalsummary.h"

#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/run/runtext.h"

#include <QLocale>

namespace sw {
namespace {

QString points(double difference)
{
    return QString::number(qRound(100 * difference)).replace(u'-', u'−');
}

QString casesText(qsizetype count)
{
    return count == 1 ? Tr::tr("1 case") : Tr::tr("%L1 cases").arg(count);
}

bool isUnfinished(const EvalReport &report)
{
    return report.pendingCount() > report.countPreferences(Preference::Winner::Pending);
}

QString winnerText(Preference::Winner winner)
{
    switch (winner) {
    case Preference::Winner::Pending:
        return Tr::tr("pending");
    case Preference::Winner::Candidate:
        return Tr::tr("the candidate is better");
    case Preference::Winner::Baseline:
        return Tr::tr("the baseline is better");
    case Preference::Winner::Neither:
        return Tr::tr("neither is better in both orders");
    case Preference::Winner::Error:
        return Tr::tr("error");
    }
    return {};
}

QString onTheseCasesText(const PairedDifference &difference)
{
    const QString cases = casesText(difference.cases);
    if (difference.onTheseCases != Verdict::Unclear)
        return Tr::tr("On these cases: beyond chance, over %1.").arg(cases);
    if (difference.isWithheldOnTheseCases)
        return Tr::tr("On these cases: errors could undo the difference of %1 points, over %2.")
            .arg(points(difference.mean), cases);
    if (difference.differingCases == 0)
        return Tr::tr("On these cases: no difference, over %1.").arg(cases);
    return Tr::tr(
               "On these cases: a difference of %1 points could be chance, over %2. More repeats "
               "would tell more.")
        .arg(points(difference.mean), cases);
}

QString onOtherRequestsText(const PairedDifference &difference)
{
    const QString low = points(difference.low);
    const QString high = points(difference.high);
    if (difference.isWithheldOnOtherRequests)
        return Tr::tr("On other requests: no verdict, since errors could undo it.");
    if (difference.onOtherRequests == Verdict::Unclear) {
        if (difference.differingCases >= fewestDifferingCases)
            return Tr::tr("On other requests: unclear, 95% interval %1 to %2.").arg(low, high);
        return Tr::tr("On other requests: unclear. That takes %1 cases that differ; this has %2.")
            .arg(fewestDifferingCases)
            .arg(difference.differingCases);
    }
    const bool isBetter = difference.onOtherRequests == Verdict::Better;
    // An interval that leaves out zero would contradict the headline.
    if (difference.onTheseCases == Verdict::Unclear)
        return isBetter ? Tr::tr("On other requests: better, as the cases lean one way.")
                        : Tr::tr("On other requests: worse, as the cases lean one way.");
    return (isBetter ? Tr::tr("On other requests: better too, 95% interval %1 to %2.")
                     : Tr::tr("On other requests: worse too, 95% interval %1 to %2."))
        .arg(low, high);
}

using Measure = std::function<std::optional<double>(const Trial &)>;

/// Nothing unless `measure` has a value for every graded trial.
std::optional<double> meanOf(const EvalReport &report, Side side, const Measure &measure)
{
    double sum = 0;
    qsizetype count = 0;
    for (const CaseResult &result : report.cases) {
        for (const Trial &trial : result.trials.at(int(side))) {
            if (trial.grades.isEmpty())
                continue;
            const std::optional<double> value = measure(trial);
            if (!value)
                return {};
            sum += *value;
            ++count;
        }
    }
    return count > 0 ? std::optional(sum / double(count)) : std::nullopt;
}

} // namespace

QString percentText(double rate)
{
    // Never round to 0% or 100%.
    const int percent = qRound(100 * rate);
    return Tr::tr("%1%").arg(rate > 0 && rate < 1 ? std::clamp(percent, 1, 99) : percent);
}

QString verdictHeadline(const PairedDifference &difference)
{
    if (difference.onTheseCases == Verdict::Unclear)
        return difference.isWithheldOnTheseCases ? Tr::tr("No verdict") : Tr::tr("Unclear");
    const double size = std::abs(difference.mean);
    return (difference.onTheseCases == Verdict::Better ? Tr::tr("Better by %1 points")
                                                       : Tr::tr("Worse by %1 points"))
        .arg(points(size));
}

QString verdictDetail(const PairedDifference &difference)
{
    return onTheseCasesText(difference) + u' ' + onOtherRequestsText(difference);
}

QString verdictHeadline(const EvalReport &report)
{
    if (isUnfinished(report))
        return Tr::tr("Unfinished");
    if (const std::optional<PairedDifference> difference = report.difference())
        return verdictHeadline(*difference);
    return report.hasBaseline() ? Tr::tr("No verdict") : Tr::tr("No baseline");
}

QString verdictDetail(const EvalReport &report)
{
    const std::optional<PairedDifference> difference = report.difference();
    if (!difference)
        return report.hasBaseline()
                   ? Tr::tr("No case has been graded in both arms.")
                   : Tr::tr("A pass rate alone does not show that the skill helps.");
    if (isUnfinished(report))
        return Tr::tr("So far the difference is %1 points, over %2.")
            .arg(points(difference->mean), casesText(difference->cases));
    QStringList sentences = {verdictDetail(*difference)};
    if (const qsizetype without = report.cases.size() - difference->cases; without > 0)
        sentences.append(Tr::tr("Further cases that could not be compared: %L1.").arg(without));
    if (const qsizetype worse = report.worseCases().size(); worse > 0)
        sentences.append(worse == 1 ? Tr::tr("One case got worse.")
                                    : Tr::tr("%L1 cases got worse.").arg(worse));
    return sentences.join(u' ');
}

QString changeText(const CaseResult &result)
{
    const std::optional<double> change = result.change();
    if (!change)
        return {};
    return qFuzzyIsNull(*change) ? Tr::tr("Same")
                                 : (*change > 0 ? Tr::tr("Better") : Tr::tr("Worse"));
}

QString preferenceText(const Preference &preference)
{
    return Tr::tr("Side by side: %1").arg(winnerText(preference.winner));
}

CostSummary costSummary(const EvalReport &report)
{
    const auto describe = [&](const Measure &measure, const QString &form, int decimals) {
        const std::optional<double> own = meanOf(report, Side::Candidate, measure);
        const std::optional<double> other =
            report.hasBaseline() ? meanOf(report, Side::Baseline, measure) : 0;
        if (!own || !other)
            return QString();
        const bool isLess = std::round((*own - *other) * std::pow(10, decimals)) < 0;
        const QString sign = !report.hasBaseline() ? "" : (isLess ? "−" : "+");
        return sign + form.arg(QLocale().toString(std::abs(*own - *other), 'f', decimals));
    };
    const QString tokens = describe(
        [](const Trial &t) {
            return t.usage ? std::optional(double(t.usage->inputTokens + t.usage->outputTokens))
                           : std::nullopt;
        },
        Tr::tr("%1 tokens"), 0);
    QStringList more = {
        describe([](const Trial &t) { return double(t.elapsedMs) / 1000; }, Tr::tr("%1 s"), 1),
        describe([](const Trial &t) { return t.usage.value_or(Usage()).cost; }, "$%1", 5)};
    more.removeAll(QString());
    return {tokens.isEmpty() ? Tr::tr("Tokens unknown") : tokens, more.join(" · ")};
}

QString spendingText(const EvalUsage &spending)
{
    const Usage &usage = spending.usage;
    if (usage.inputTokens + usage.outputTokens == 0)
        return {};
    QStringList parts = {Tr::tr("%L1 tokens").arg(usage.inputTokens + usage.outputTokens)};
    if (usage.cost)
        parts.append(costText(*usage.cost));
    const bool isPartial = spending.lacksTokens || (usage.cost && spending.lacksCost);
    return (isPartial ? Tr::tr("In all, with any judging: at least %1.")
                      : Tr::tr("In all, with any judging: %1."))
        .arg(parts.join(" · "));
}

QString problemLine(const QString &problems)
{
    constexpr qsizetype half = 140;
    const QString line = problems.trimmed().replace(u'\n', " · ").simplified();
    return codePoints(line) <= 2 * half
               ? line
               : firstCodePoints(line, half) + " … " + lastCodePoints(line, half);
}

QStringList reportNotes(const EvalReport &report)
{
    using Winner = Preference::Winner;
    bool hasJudge = report.isPairwise;
    bool checksLoading = false;
    QMap<Layer, qsizetype> failures;
    qsizetype overruled = 0;
    qsizetype partlySeen = 0;
    qsizetype marked = 0;
    qsizetype agreeing = 0;
    for (const TrialKey &place : report.places()) {
        const Trial &trial = report.trial(place);
        if (trial.judgeRunId != 0)
            hasJudge = true;
        if (!trial.notes.isEmpty())
            ++partlySeen;
        if (const std::optional<Layer> layer = trial.failedLayer();
            layer && place.side == Side::Candidate)
            ++failures[*layer];
        if (std::ranges::any_of(trial.grades, &Grade::isSkillOnly))
            checksLoading = true;
        overruled += std::ranges::count_if(
            trial.grades, [](const Grade &grade) { return grade.overruled.has_value(); });
        if (trial.workedInPractice.has_value()) {
            ++marked;
            if (trial.outcome() == (*trial.workedInPractice ? Outcome::Passed : Outcome::Failed))
                ++agreeing;
        }
    }
    QStringList notes;
    QStringList layers;
    for (const Layer layer : failures.keys())
        layers.append(
            Tr::tr("%1 in %2").arg(QLocale().toString(failures[layer]), layerText(layer)));
    if (!layers.isEmpty())
        notes.append(Tr::tr("Failed answers with the skill: %1.").arg(layers.join(", ")));
    if (const qsizetype errors = report.errorCount(); errors > 0)
        notes.append(Tr::tr("Errors: %L1. They count as neither pass nor fail.").arg(errors));
    if (report.hasBaseline() && report.arms.first().model != report.arms.last().model)
        notes.append(Tr::tr("The candidate ran on %1 and the baseline on %2.")
                         .arg(report.arms.first().model, report.arms.last().model));
    if (report.answersWithoutSkill > 0)
        notes.append(Tr::tr("Answers in which the client's model never loaded the skill: %L1. To "
                            "force it, start a case's message with /%2.")
                         .arg(report.answersWithoutSkill)
                         .arg(report.skillName));
    if (report.hasEqualArms)
        notes.append(
            Tr::tr("Both arms have the same texts and settings, so any difference is chance."));
    if (checksLoading && report.hasBaseline())
        notes.append(Tr::tr("What takes the skill, such as loading it or running its script, is "
                            "shown but does not count toward the difference."));
    if (hasJudge)
        notes.append((report.judgesItself ? Tr::tr("The judge is %1, the model under test.")
                                          : Tr::tr("The judge is %1."))
                         .arg(report.judge.model));
    if (partlySeen > 0)
        notes.append(
            Tr::tr("Answers whose steps or files it did not see in full: %L1.").arg(partlySeen));
    if (report.isPairwise) {
        notes.append(Tr::tr("Side by side, in both orders, it preferred the candidate in %L1 "
                            "pairs, the baseline in %L2 and neither in %L3.")
                         .arg(report.countPreferences(Winner::Candidate))
                         .arg(report.countPreferences(Winner::Baseline))
                         .arg(report.countPreferences(Winner::Neither)));
    }
    if (overruled > 0)
        notes.append(Tr::tr("Grades that you overruled: %L1.").arg(overruled));
    if (marked > 0)
        notes.append(Tr::tr("The grade matched the real outcome for %L1 of %L2 marked answers.")
                         .arg(agreeing)
                         .arg(marked));
    if (const QString spent = spendingText(report.spending); !spent.isEmpty())
        notes.append(spent);
    return notes;
}

} // namespace sw
