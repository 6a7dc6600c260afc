#include "core/eval/junitreport.h"

#include "core/base/tr.h"
#include "core/eval/evalsummary.h"

#include <QRegularExpression>
#include <QXmlStreamWriter>

namespace sw {

namespace {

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

QList<EvalReport::Fault> errorsBesideCandidate(const EvalReport &report)
{
    QList<EvalReport::Fault> faults = report.errors();
    faults.removeIf([](const EvalReport::Fault &fault) { return fault.side == Side::Candidate; });
    return faults;
}

void startTotals(QXmlStreamWriter &xml, const char *element, const QString &name,
                 const QList<SuiteRow> &rows)
{
    Tally total;
    for (const SuiteRow &row : rows) {
        const Tally tally = row.report.tally(Side::Candidate);
        total.passed += tally.passed;
        total.failed += tally.failed;
        total.errors += row.errorCount() + (row.error.isEmpty() ? 0 : 1);
        total.pending += tally.pending;
    }
    xml.writeStartElement(element);
    xml.writeAttribute("name", xmlText(name));
    xml.writeAttribute("tests", QString::number(total.graded() + total.errors + total.pending));
    xml.writeAttribute("failures", QString::number(total.failed));
    xml.writeAttribute("errors", QString::number(total.errors));
    xml.writeAttribute("skipped", QString::number(total.pending));
}

void writeError(QXmlStreamWriter &xml, const QString &group, const QString &name,
                const QString &message)
{
    xml.writeStartElement("testcase");
    xml.writeAttribute("classname", xmlText(group));
    xml.writeAttribute("name", xmlText(name));
    xml.writeEmptyElement("error");
    xml.writeAttribute("message", xmlText(message));
    xml.writeEndElement();
}

void writeTrials(QXmlStreamWriter &xml, const EvalReport &report, const RunOf &runOf)
{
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
    for (const EvalReport::Fault &fault : errorsBesideCandidate(report))
        writeCase(*fault.result, fault.side, fault.repeat, {.error = fault.message});
}

} // namespace

QByteArray toJUnit(const SuiteReport &suite, const RunOf &runOf)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    startTotals(xml, "testsuites", suite.rows.size() == 1 ? suite.rows.first().name : u"skills"_s,
                suite.rows);
    for (const SuiteRow &row : suite.rows) {
        startTotals(xml, "testsuite", row.name, {row});
        writeTrials(xml, row.report, runOf);
        if (!row.error.isEmpty())
            writeError(xml, row.name, "cases", row.error);
        for (const auto &[result, side, repeat, message] : row.recheck.errors())
            writeError(xml, row.name + ".recheck." + sideName(side),
                       u"%1 #%2"_s.arg(result->title, QString::number(repeat + 1)), message);
        const QStringList summary =
            suite.rows.size() == 1 && row.hasRun()
                ? QStringList{verdictHeadline(row.report), verdictDetail(row.report)}
                : QStringList{row.standingText(), row.detail()};
        xml.writeTextElement(
            "system-out",
            xmlText(
                (summary + (row.hasRun() ? reportNotes(row.report) : QStringList())).join(u'\n')));
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

} // namespace sw
