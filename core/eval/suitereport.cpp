#include "core/eval/suitereport.h"

#include "core/base/tr.h"
#include "core/eval/evalsummary.h"
#include "core/eval/multiplicity.h"

#include <QRegularExpression>

#include <numeric>

namespace sw {

namespace {

bool isIncomplete(const SuiteRow &row)
{
    return row.error.isEmpty()
           && (!row.hasRun()
               || row.report.tally(Side::Candidate).pending
                          + row.report.tally(Side::Baseline).pending
                      > 0);
}

/// Keeps of a row's verdicts what holds among many.
void guard(SuiteRow &row, bool isBetter, qsizetype suspects)
{
    PairedDifference &difference = *row.difference;
    const bool isWorse = row.isSuspect && row.recheck.id != 0 && row.recheck.pendingCount() == 0
                         && isConfirmed(row.recheck.pairedTallies(), suspects);
    const Verdict verdict = isWorse    ? Verdict::Worse
                            : isBetter ? Verdict::Better
                                       : Verdict::Unclear;
    difference.onTheseCases = verdict;
    if (difference.onOtherRequests != verdict) {
        difference.onOtherRequests = Verdict::Unclear;
        difference.low = std::min(difference.low, 0.0);
        difference.high = std::max(difference.high, 0.0);
    }
}

Standing standingOf(const SuiteRow &row, bool awaitsOthers)
{
    const PairedDifference difference = row.difference.value_or(PairedDifference());
    if (difference.isWorse())
        return Standing::Worse;
    if (!row.error.isEmpty())
        return Standing::Error;
    if (!row.hasRun() || row.pendingCount() > 0 || (row.isSuspect && row.recheck.id == 0))
        return Standing::Unfinished;
    if (row.errorCount() > 0 && difference.onTheseCases != Verdict::Better)
        return Standing::Error;
    if (!row.report.hasBaseline())
        return Standing::NoBaseline;
    if (awaitsOthers)
        return Standing::Unfinished;
    return difference.onTheseCases == Verdict::Better ? Standing::Better : Standing::Unclear;
}

} // namespace

QString SuiteRow::standingText() const
{
    switch (standing) {
    case Standing::Worse:
        return "▼ " + Tr::tr("Worse");
    case Standing::Error:
        return "⚠ " + Tr::tr("Error");
    case Standing::Unfinished:
        return Tr::tr("Unfinished");
    case Standing::Unclear:
        return Tr::tr("Unclear");
    case Standing::NoBaseline:
        return Tr::tr("No baseline");
    case Standing::Better:
        return "▲ " + Tr::tr("Better");
    }
    return {};
}

QString SuiteRow::detail() const
{
    if (!error.isEmpty() || !hasRun())
        return error;
    QStringList sentences;
    if (recheck.id != 0 && recheck.pendingCount() == 0) {
        sentences.append(
            (standing == Standing::Worse
                 ? Tr::tr("Worse again on fresh answers: %1, from %2.")
                 : Tr::tr("It looked worse, but fresh answers did not confirm that: %1, from %2."))
                .arg(recheck.tally(Side::Candidate).text(), recheck.tally(Side::Baseline).text()));
    } else if (isSuspect) {
        sentences.append(Tr::tr("It looks worse, which fresh answers have yet to confirm."));
    } else if (standing == Standing::Unfinished && pendingCount() == 0) {
        sentences.append(Tr::tr("Its verdict waits for the other skills."));
    } else if (difference
               && difference->onTheseCases
                      != report.difference().value_or(PairedDifference()).onTheseCases) {
        sentences.append(
            Tr::tr("It looks better, but among this many skills that could be chance."));
    } else {
        sentences.append(standing == Standing::Unfinished || !difference
                             ? verdictDetail(report)
                             : verdictDetail(*difference));
    }
    if (const QList<EvalReport::Fault> faults = report.errors() + recheck.errors();
        !faults.isEmpty())
        sentences.append(
            Tr::tr("Errors: %1, such as: %2")
                .arg(QString::number(faults.size()), problemLine(faults.first().message)));
    return sentences.join(u' ');
}

SuiteReport SuiteReport::of(const EvalReport &report)
{
    SuiteReport suite{.started = report.started,
                      .scope = {.hasBaseline = report.hasBaseline()},
                      .rows = {{.name = report.skillName, .report = report}}};
    suite.decide();
    return suite;
}

void SuiteReport::decide()
{
    const bool isComplete = std::ranges::none_of(rows, isIncomplete);
    QList<SuiteRow *> compared;
    QList<PairedCases> tallies;
    for (SuiteRow &row : rows) {
        row.isSuspect = false;
        row.difference = isComplete && row.error.isEmpty() ? row.report.difference() : std::nullopt;
        if (row.difference) {
            compared.append(&row);
            tallies.append(row.report.pairedTallies());
        }
    }
    if (compared.size() > 1) {
        for (qsizetype i = 0; i < compared.size(); ++i)
            compared[i]->isSuspect = isSuspect(tallies[i]);
        const qsizetype suspects = std::ranges::count_if(rows, &SuiteRow::isSuspect);
        const QList<bool> areBetter = betterAmong(tallies);
        for (qsizetype i = 0; i < compared.size(); ++i)
            guard(*compared[i], areBetter[i], suspects);
    }
    for (SuiteRow &row : rows)
        row.standing = standingOf(row, !isComplete);
}

QList<qsizetype> SuiteReport::order() const
{
    QList<std::tuple<Standing, double, double>> ranks;
    for (const SuiteRow &row : rows)
        ranks.emplace_back(row.standing, row.difference.value_or(PairedDifference()).mean,
                           row.standing == Standing::Unfinished
                               ? 0
                               : row.report.tally(Side::Candidate).rate().value_or(0));
    QList<qsizetype> indexes(rows.size());
    std::iota(indexes.begin(), indexes.end(), 0);
    std::ranges::stable_sort(indexes, {}, [&](qsizetype index) { return ranks[index]; });
    return indexes;
}

qsizetype SuiteReport::count(Standing standing) const
{
    return std::ranges::count(rows, standing, &SuiteRow::standing);
}

bool SuiteReport::hasWorkLeft() const
{
    return std::ranges::any_of(rows, [](const SuiteRow &row) {
        return row.standing == Standing::Unfinished || row.report.hasWorkLeft()
               || row.recheck.hasWorkLeft();
    });
}

EvalUsage SuiteReport::spending() const
{
    EvalUsage total;
    for (const SuiteRow &row : rows) {
        for (const EvalUsage &part : {row.report.spending, row.recheck.spending}) {
            total.usage.inputTokens += part.usage.inputTokens;
            total.usage.outputTokens += part.usage.outputTokens;
            if (part.usage.cost)
                total.usage.cost = total.usage.cost.value_or(0) + *part.usage.cost;
            total.lacksTokens |= part.lacksTokens;
            total.lacksCost |= part.lacksCost;
        }
    }
    return total;
}

QString SuiteReport::armTitle(Side side) const
{
    if (rows.size() == 1 && rows.first().path.isEmpty())
        return rows.first().report.armName(side);
    if (scope.baselineCommit.isEmpty())
        return side == Side::Candidate ? Tr::tr("With skill") : Tr::tr("No skill");
    static const QRegularExpression fullHash(uR"(\A([0-9a-f]{7})[0-9a-f]{33,}\z)"_s);
    return side == Side::Candidate ? Tr::tr("Now")
                                   : QString(scope.baselineCommit).replace(fullHash, "\\1");
}

QList<QStringList> SuiteReport::table() const
{
    const QList<Side> sides =
        scope.hasBaseline ? QList{Side::Baseline, Side::Candidate} : QList{Side::Candidate};
    QList<QStringList> lines = {{Tr::tr("Skill"), Tr::tr("Cases")}};
    for (const Side side : sides)
        lines.last().append(armTitle(side));
    lines.last().append(Tr::tr("On these cases"));
    for (const qsizetype index : order()) {
        const SuiteRow &row = rows[index];
        lines.append(
            {row.name, row.hasRun() ? QString::number(row.report.cases.size()) : QString()});
        for (const Side side : sides)
            lines.last().append(row.report.tally(side).text());
        if (!scope.baselineCommit.isEmpty() && row.report.hasBaseline()
            && row.report.arms.last().setup.skills.isEmpty())
            lines.last()[2] = Tr::tr("%1 with no skill").arg(lines.last().at(2));
        lines.last().append(row.standingText());
    }
    return lines;
}

QString SuiteReport::headline() const
{
    if (rows.isEmpty())
        return Tr::tr("No skill with cases has changed");
    const QList<std::pair<Standing, QString>> forms = {
        {Standing::Worse, Tr::tr("%L1 worse")},
        {Standing::Error, Tr::tr("%L1 with errors")},
        {Standing::Unfinished, Tr::tr("%L1 unfinished")},
        {Standing::Unclear, Tr::tr("%L1 unclear")},
        {Standing::Better, Tr::tr("%L1 better")}};
    QStringList parts = {rows.size() == 1 ? Tr::tr("1 skill")
                                          : Tr::tr("%L1 skills").arg(rows.size())};
    for (const auto &[standing, form] : forms) {
        if (const qsizetype skills = count(standing); skills > 0)
            parts.append(form.arg(skills));
    }
    return parts.join(" · ");
}

} // namespace sw
