#include "core/eval/markdownsummary.h"

#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/eval/evalsummary.h"

#include <QRegularExpression>

namespace sw {

namespace {

/// Within a line, and with no markup, link, mention or reference to an issue.
QString markdownText(const QString &text, qsizetype maxLength = 300)
{
    static const QRegularExpression marks(uR"(([\\`*_\[\]|~$!]))"_s);
    static const QRegularExpression autolinks(uR"(([@#:]|\bwww)(?=[\w/.]))"_s,
                                              QRegularExpression::CaseInsensitiveOption);
    QString escaped =
        abridged(text.simplified(), maxLength).replace(autolinks, u"\\1\u2060"_s).toHtmlEscaped();
    return escaped.replace(marks, uR"(\\1)"_s);
}

QString tableLine(QStringList cells)
{
    for (QString &cell : cells)
        cell = markdownText(cell, 100);
    return "| " + cells.join(" | ") + " |\n";
}

/// The cases that got worse or, without a baseline, failed.
QString markdownDetails(const SuiteRow &row)
{
    constexpr qsizetype mostCases = 5;
    QStringList lines;
    for (const CaseResult &result : row.report.cases) {
        const QList<Trial> &trials = result.trials.front();
        const auto failed = std::ranges::find(trials, Outcome::Failed, &Trial::outcome);
        if (failed == trials.end()
            || (row.report.hasBaseline() && result.change().value_or(0) >= 0))
            continue;
        const QString own = result.tally(Side::Candidate).text();
        lines.append(u"- **%1** (%2): %3\n"_s.arg(
            markdownText(result.title),
            row.report.hasBaseline()
                ? Tr::tr("%1, from %2").arg(own, result.tally(Side::Baseline).text())
                : own,
            markdownText(problemLine(failed->problems()))));
    }
    if (lines.size() > mostCases)
        lines = lines.first(mostCases)
                << "- " + Tr::tr("%L1 more").arg(lines.size() - mostCases) + u'\n';
    for (const QString &remark : row.remarks.mid(0, mostCases))
        lines.append("- " + markdownText(remark) + u'\n');
    if (row.remarks.size() > mostCases)
        lines.append("- " + Tr::tr("%L1 more").arg(row.remarks.size() - mostCases) + u'\n');
    return u"\n### %1\n\n%2\n\n%3"_s.arg(markdownText(row.name), markdownText(row.detail(), 600),
                                         lines.join(QString()));
}

} // namespace

QString markdownSummary(const SuiteReport &suite)
{
    constexpr qsizetype maxLength = 60'000;
    const QList<QStringList> cells = suite.table();
    const QList<qsizetype> order = suite.order();
    QString table = tableLine(cells.first()) + tableLine(QStringList(cells.first().size(), "---"));
    QString details;
    qsizetype listed = 0;
    for (; listed < order.size() && table.size() + details.size() < maxLength; ++listed) {
        const SuiteRow &row = suite.rows[order[listed]];
        table += tableLine(cells[listed + 1]);
        if ((row.needsLook() || order.size() == 1) && details.size() < maxLength / 2)
            details += markdownDetails(row);
    }
    QString text = u"## %1\n\n%2"_s.arg(Tr::tr("Skill tests: %1").arg(suite.headline()),
                                        suite.rows.isEmpty() ? QString() : table);
    if (const qsizetype unlisted = order.size() - listed; unlisted > 0)
        text += u'\n' + Tr::tr("Further skills, which did no worse than these: %L1.").arg(unlisted)
                + u'\n';
    if (const qsizetype remarked = std::ranges::count_if(
            suite.rows,
            [](const SuiteRow &row) { return !row.needsLook() && !row.remarks.isEmpty(); });
        remarked > 0 && order.size() > 1)
        details +=
            u'\n'
            + Tr::tr("Other skills with warnings, which the job's log has: %L1.").arg(remarked)
            + u'\n';
    return QString(text + details + u'\n' + markdownText(spendingText(suite.spending()))).trimmed()
           + u'\n';
}

} // namespace sw
