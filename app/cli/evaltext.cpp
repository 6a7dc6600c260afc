#include "app/cli/evaltext.h"

#include "core/base/tr.h"
#include "core/eval/evalsummary.h"
#include "core/run/runtext.h"

namespace sw::cli {

namespace {

/// A terminal gives a Chinese character two columns.
qsizetype columnsOf(const QString &text)
{
    return text.size() + std::ranges::count_if(text, [](QChar c) {
               return c.unicode() >= 0x2E80 && !c.isSurrogate();
           });
}

QString aligned(const QList<QStringList> &rows)
{
    QList<qsizetype> widths(rows.first().size());
    for (const QStringList &row : rows) {
        for (qsizetype i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], columnsOf(row[i]));
    }
    QString text;
    for (const QStringList &row : rows) {
        for (qsizetype i = 0; i + 1 < row.size(); ++i)
            text += row[i] + QString(widths[i] - columnsOf(row[i]) + 2, u' ');
        text += row.last() + u'\n';
    }
    return text;
}

} // namespace

QString reportText(const EvalReport &report)
{
    constexpr qsizetype maxListed = 20;
    QStringList lines;
    for (const Side side : report.sides()) {
        const std::optional<double> rate = report.tally(side).rate();
        lines.append(u"%1: %2%3"_s.arg(report.armName(side),
                                       rate ? percentText(*rate) + " · " : QString(),
                                       report.tally(side).text()));
    }
    lines << verdictHeadline(report) + ". " + verdictDetail(report);
    const CostSummary cost = costSummary(report);
    lines << Tr::tr("Per answer: %1")
                 .arg(cost.timeAndMoney.isEmpty() ? cost.tokens
                                                  : cost.tokens + " · " + cost.timeAndMoney)
          << reportNotes(report);
    for (const CaseResult *result : report.worseCases())
        lines << Tr::tr("worse: %1 (%2, from %3)")
                     .arg(result->title, result->tally(Side::Candidate).text(),
                          result->tally(Side::Baseline).text());

    QStringList problems;
    for (const auto &[result, side, repeat, message] : report.errors())
        problems << Tr::tr("error: %1 [%2] %3")
                        .arg(result->title, side ? report.armName(*side) : Tr::tr("side by side"),
                             problemLine(message));
    for (const TrialKey &place : report.places()) {
        if (const Trial &trial = report.trial(place);
            trial.outcome() == Outcome::Failed && place.side == Side::Candidate)
            problems << Tr::tr("failed: %1, in %2: %3")
                            .arg(report.cases[place.caseIndex].title,
                                 layerText(trial.failedLayer().value_or(Layer::Content)),
                                 problemLine(trial.problems()));
    }
    problems.removeDuplicates();
    lines << problems.mid(0, maxListed);
    if (problems.size() > maxListed)
        lines
            << Tr::tr("%L1 more. --html and --csv have them all.").arg(problems.size() - maxListed);
    return lines.join(u'\n') + u'\n';
}

QString suiteText(const SuiteReport &suite)
{
    QStringList lines = {suite.headline()};
    for (const qsizetype index : suite.order()) {
        if (const SuiteRow &row = suite.rows[index]; row.needsLook())
            lines.append(row.name + ": " + row.detail());
    }
    lines.append(spendingText(suite.spending()));
    lines.removeAll(QString());
    return (suite.rows.isEmpty() ? QString() : aligned(suite.table()) + u'\n') + lines.join(u'\n')
           + u'\n';
}

QString workloadText(const Workload &workload, qsizetype requests)
{
    QStringList parts = {Tr::tr("Requests to send: %L1").arg(requests)};
    // A resumed run has only a part left.
    if (requests == workload.requests)
        parts << Tr::tr("answers: %L1").arg(workload.answers) << workload.estimateText();
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace sw::cli
