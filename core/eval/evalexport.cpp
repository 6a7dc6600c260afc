#include "core/eval/evalexport.h"

#include "core/base/files.h"
#include "core/base/htmlpage.h"
#include "core/base/json.h"
#include "core/base/spreadsheet.h"
#include "core/base/tr.h"
#include "core/eval/benchmarkjson.h"
#include "core/eval/evalsummary.h"
#include "core/eval/junitreport.h"
#include "core/eval/markdownsummary.h"
#include "core/eval/workspaceexport.h"

namespace sw {
namespace {

QString outcomeName(Outcome outcome)
{
    return outcomeNames().at(int(outcome));
}

QString htmlOfTrial(const Trial &trial, const QString &answer)
{
    const QString outcome = outcomeName(trial.outcome());
    QString html = "<details>" + htmlElement("summary", outcome, outcome)
                   + htmlElement("pre", trial.error, "error") + htmlElement("pre", answer);
    for (const Grade &grade : trial.grades) {
        const QString name = outcomeName(grade.outcome());
        html += htmlElement("div",
                            (grade.overruled ? Tr::tr("%1, overruled: %2") : u"%1: %2"_s)
                                .arg(name, grade.title()),
                            name)
                + htmlElement("pre", grade.evidence, "note");
    }
    return html + htmlElement("pre", trial.notes.join(u'\n'), "note") + "</details>";
}

QByteArray toHtmlReport(const EvalReport &report, const RunOf &runOf)
{
    QString html = htmlElement("h2", verdictHeadline(report))
                   + htmlElement("p", verdictDetail(report))
                   + htmlElement("p", reportNotes(report).join(u' '), "note") + "<table><tr>"
                   + htmlElement("th", Tr::tr("Case"));
    for (const Side side : report.sides())
        html += "<th>" + htmlElement("div", report.armName(side))
                + htmlElement(
                    "div", report.arms[int(side)].model + " · " + report.tally(side).text(), "note")
                + "</th>";
    html += "</tr>\n";
    for (const CaseResult &result : report.cases) {
        html +=
            "<tr><td><details>" + htmlElement("summary", result.title)
            + htmlElement("pre", (QStringList{result.prompt} + result.followUps).join("\n\n→ "))
            + "</details>"
            + htmlElement("b", changeText(result), result.change().value_or(0) < 0 ? "failed" : "");
        for (const Preference &preference : result.preferences)
            html += htmlElement("pre", preferenceText(preference) + u'\n' + preference.evidence,
                                "note");
        html += "</td>";
        for (const Side side : report.sides()) {
            html += "<td>" + htmlElement("b", result.tally(side).text());
            for (const Trial &trial : result.trials.at(int(side)))
                html += htmlOfTrial(trial, runOf(trial).text());
            html += "</td>";
        }
        html += "</tr>\n";
    }
    return htmlPage(Tr::tr("Evaluation of %1, %2")
                        .arg(report.skillName, report.started.toString("yyyy-MM-dd HH:mm")),
                    html + "</table>");
}

QByteArray toCsv(const EvalReport &report, const RunOf &runOf)
{
    // Without the byte-order mark, Excel garbles Chinese.
    QString csv =
        QChar(QChar::ByteOrderMark)
        + spreadsheetRow({"id", "case", "arm", "setup", "model", "repeat", "outcome", "problems",
                          "input_tokens", "output_tokens", "cost", "elapsed_ms",
                          "worked_in_practice", "message", "answer", "failed_layer"},
                         u',');
    for (const TrialKey &place : report.places()) {
        const CaseResult &result = report.cases[place.caseIndex];
        const Trial &trial = report.trial(place);
        const std::optional<double> cost = trial.usage.value_or(Usage()).cost;
        const std::optional<Layer> layer = trial.failedLayer();
        csv += spreadsheetRow(
            {formatValue(result.id), result.title, sideName(place.side),
             report.arms[int(place.side)].label, report.arms[int(place.side)].model,
             QString::number(place.repeat + 1), outcomeName(trial.outcome()), trial.problems(),
             trial.usage ? QString::number(trial.usage->inputTokens) : QString(),
             trial.usage ? QString::number(trial.usage->outputTokens) : QString(),
             cost ? QString::number(*cost) : QString(), QString::number(trial.elapsedMs),
             trial.workedInPractice ? formatValue(*trial.workedInPractice) : QString(),
             result.prompt, runOf(trial).text(), layer ? layerNames().at(int(*layer)) : QString()},
            u',');
    }
    return csv.toUtf8();
}

QByteArray renderReport(const EvalReport &report, ReportFormat format, const RunOf &runOf)
{
    switch (format) {
    case ReportFormat::Html:
        return toHtmlReport(report, runOf);
    case ReportFormat::Csv:
        return toCsv(report, runOf);
    case ReportFormat::JUnit:
        return toJUnit(SuiteReport::of(report), runOf);
    case ReportFormat::Markdown:
        return markdownSummary(SuiteReport::of(report)).toUtf8();
    case ReportFormat::Workspace:
        break;
    case ReportFormat::Benchmark:
        return indentedJson(benchmarkJson(report, runOf));
    }
    return {};
}

/// Writes nothing if an answer cannot be read.
Result<> writeRendered(const QString &path, const RunStore &runs,
                       const std::function<QByteArray(const RunOf &)> &render)
{
    Result<> read;
    const QByteArray bytes = render([&](const Trial &trial) {
        const Result<Run> run = trial.runId == 0 ? Run() : runs.load(trial.runId);
        if (!run)
            read = fail(run.error());
        return run.value_or(Run());
    });
    return read.and_then([&] { return writeFile(path, bytes); });
}

} // namespace

Result<> exportReport(const EvalReport &report, const RunStore &runs, ReportFormat format,
                      const QString &path)
{
    if (format == ReportFormat::Workspace)
        return writeWorkspace(report, runs, path);
    return writeRendered(path, runs,
                         [&](const RunOf &runOf) { return renderReport(report, format, runOf); });
}

Result<> exportSuite(const SuiteReport &suite, const RunStore &runs, ReportFormat format,
                     const QString &path)
{
    return writeRendered(path, runs, [&](const RunOf &runOf) {
        return format == ReportFormat::JUnit ? toJUnit(suite, runOf)
                                             : markdownSummary(suite).toUtf8();
    });
}

} // namespace sw
