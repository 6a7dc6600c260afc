#include "core/eval/evalexport.h"

#include "core/base/files.h"
#include "core/base/htmlpage.h"
#include "core/base/json.h"
#include "core/base/spreadsheet.h"
#include "core/base/tr.h"
#include "core/eval/benchmarkjson.h"
#include "core/eval/evalsummary.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace sw {
namespace {

using RunOf = std::function<Run(const Trial &)>;

QString outcomeName(Outcome outcome)
{
    return outcomeNames().at(int(outcome));
}

QString sideName(std::optional<Side> side)
{
    if (!side)
        return "pairwise";
    return side == Side::Candidate ? "candidate" : "baseline";
}

QString htmlOfTrial(const Trial &trial, const QString &answer)
{
    const QString outcome = outcomeName(trial.outcome());
    QString html = "<details>" + htmlElement("summary", outcome, outcome)
                   + htmlElement("pre", trial.error, "error") + htmlElement("pre", answer);
    for (const Grade &grade : trial.grades) {
        const QString name = outcomeName(grade.outcome());
        html +=
            htmlElement(
                "div",
                (grade.overruled ? Tr::tr("%1, overruled: %2") : u"%1: %2"_s).arg(name, grade.text),
                name)
            + htmlElement("pre", grade.evidence, "note");
    }
    return html + "</details>";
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
            + htmlElement("pre", result.prompt) + "</details>"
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

/// XML has no way to write most control characters.
QString xmlText(QString text)
{
    static const QRegularExpression unwritable(
        uR"([\x00-\x08\x0B\x0C\x0E-\x1F\x{FFFE}\x{FFFF}])"_s);
    return text.replace(unwritable, QChar(QChar::ReplacementCharacter));
}

/// The child of `<testcase>` that reports `outcome`. A pass has none.
QString junitElement(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Pending:
        return "skipped";
    case Outcome::Failed:
        return "failure";
    case Outcome::Error:
        return "error";
    case Outcome::Passed:
        break;
    }
    return {};
}

/// A baseline that fails a case is no failure of the build, so it appears only with its errors.
QByteArray toJUnit(const EvalReport &report, const RunOf &runOf)
{
    QList<EvalReport::Fault> otherErrors = report.errors();
    otherErrors.removeIf(
        [](const EvalReport::Fault &fault) { return fault.side == Side::Candidate; });
    const Tally tally = report.tally(Side::Candidate);
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    for (const char *element : {"testsuites", "testsuite"}) {
        xml.writeStartElement(element);
        xml.writeAttribute("name", xmlText(report.skillName));
        xml.writeAttribute(
            "tests", QString::number(report.cases.size() * report.repeats + otherErrors.size()));
        xml.writeAttribute("failures", QString::number(tally.failed));
        xml.writeAttribute("errors", QString::number(report.errorCount()));
        xml.writeAttribute("skipped", QString::number(tally.pending));
    }
    const auto writeCase = [&](const CaseResult &result, std::optional<Side> side, int repeat,
                               const Trial &trial) {
        const qsizetype number = &result - report.cases.constData() + 1;
        xml.writeStartElement("testcase");
        xml.writeAttribute("classname", xmlText(report.skillName) + u'.' + sideName(side));
        xml.writeAttribute("name", xmlText(u"%1 %2 #%3"_s.arg(QString::number(number), result.title,
                                                              QString::number(repeat + 1))));
        xml.writeAttribute("time", QString::number(double(trial.elapsedMs) / 1000));
        if (trial.outcome() != Outcome::Passed) {
            xml.writeEmptyElement(junitElement(trial.outcome()));
            xml.writeAttribute("message", xmlText(trial.problems()));
        }
        xml.writeTextElement("system-out", xmlText(runOf(trial).text()));
        xml.writeEndElement();
    };
    for (const TrialKey &place : report.places()) {
        if (place.side == Side::Candidate)
            writeCase(report.cases[place.caseIndex], place.side, place.repeat, report.trial(place));
    }
    for (const EvalReport::Fault &fault : std::as_const(otherErrors))
        writeCase(*fault.result, fault.side, fault.repeat, {.error = fault.message});
    xml.writeTextElement(
        "system-out",
        xmlText((QStringList{verdictHeadline(report), verdictDetail(report)} + reportNotes(report))
                    .join(u'\n')));
    xml.writeEndDocument();
    return bytes;
}

QByteArray renderReport(const EvalReport &report, ReportFormat format, const RunOf &runOf)
{
    switch (format) {
    case ReportFormat::Html:
        return toHtmlReport(report, runOf);
    case ReportFormat::Csv:
        return toCsv(report, runOf);
    case ReportFormat::JUnit:
        return toJUnit(report, runOf);
    case ReportFormat::Benchmark:
        return indentedJson(benchmarkJson(report, runOf));
    }
    return {};
}

QJsonValue tallyToJson(const Tally &tally)
{
    return QJsonObject{
        {"passed", tally.passed}, {"failed", tally.failed}, {"errors", tally.errors}};
}

} // namespace

Result<> exportReport(const EvalReport &report, const RunStore &runs, ReportFormat format,
                      const QString &path)
{
    Result<> read;
    const RunOf runOf = [&](const Trial &trial) {
        const Result<Run> run = trial.runId == 0 ? Run() : runs.load(trial.runId);
        if (!run)
            read = fail(run.error());
        return run.value_or(Run());
    };
    const QByteArray bytes = renderReport(report, format, runOf);
    return read.and_then([&] { return writeFile(path, bytes); });
}

QJsonObject reportToJson(const EvalReport &report)
{
    const std::optional<PairedDifference> difference = report.difference();
    const auto verdictToJson = [&](Verdict PairedDifference::*which) -> QJsonValue {
        const Verdict verdict = difference.value_or(PairedDifference()).*which;
        if (verdict != Verdict::Unclear)
            return verdict == Verdict::Better ? "better" : "worse";
        return report.hasBaseline() ? "unclear" : QJsonValue();
    };
    const EvalUsage &spending = report.spending;
    QJsonArray worse;
    for (const CaseResult *result : report.worseCases())
        worse.append(QJsonObject{{"id", result->id}, {"title", result->title}});
    QJsonArray errors;
    for (const auto &[result, side, repeat, message] : report.errors())
        errors.append(QJsonObject{{"id", result->id},
                                  {"title", result->title},
                                  {"arm", sideName(side)},
                                  {"repeat", repeat + 1},
                                  {"message", message}});
    using enum Preference::Winner;
    const QJsonObject pairwise{{"candidate", report.countPreferences(Candidate)},
                               {"baseline", report.countPreferences(Baseline)},
                               {"neither", report.countPreferences(Neither)},
                               {"errors", report.countPreferences(Error)}};
    return {{"candidate", tallyToJson(report.tally(Side::Candidate))},
            {"baseline",
             report.hasBaseline() ? tallyToJson(report.tally(Side::Baseline)) : QJsonValue()},
            {"delta", difference ? QJsonObject{{"mean", difference->mean},
                                               {"low", difference->low},
                                               {"high", difference->high}}
                                 : QJsonValue()},
            {"verdict", verdictToJson(&PairedDifference::onOtherRequests)},
            {"verdict_on_cases", verdictToJson(&PairedDifference::onTheseCases)},
            {"repeats", report.repeats},
            {"usage", spending.lacksTokens ? QJsonValue() : tokensToJson(spending.usage)},
            {"cost", spending.lacksCost ? QJsonValue() : toJson(spending.usage.cost)},
            {"worse_cases", worse},
            {"answer_errors", errors},
            {"pending", report.pendingCount()},
            {"judge", QJsonObject{{"model", report.judge.model},
                                  {"is_model_under_test", report.judgesItself}}},
            {"pairwise", report.isPairwise ? pairwise : QJsonValue()}};
}

} // namespace sw
