#include "core/compare/comparisonexport.h"

#include "core/base/files.h"
#include "core/base/htmlpage.h"
#include "core/base/tr.h"
#include "core/base/worddiff.h"
#include "core/chat/exporting.h"
#include "core/compare/filesashtml.h"
#include "core/run/runtext.h"

namespace sw {
namespace {

QString detailsOf(const Comparison &comparison, const ComparedSetup &column)
{
    QStringList parts = QStringList{column.threads.value(0).value(0).model} + column.label.details;
    parts << (comparison.vote == column.id ? Tr::tr("voted best") : QString()) << column.error;
    parts.removeAll(QString());
    return parts.join(" · ").simplified();
}

QString footnoteOf(const Comparison &comparison, const Run &run, qsizetype repeat)
{
    QStringList parts = {
        comparison.repeats > 1 ? Tr::tr("Repeat %1").arg(repeat + 1) : QString(), usageSummary(run),
        run.status == AnswerStatus::Complete ? describe(run.output)
                                             : statusName(run.status) + ": " + run.error};
    parts.removeAll(QString());
    return parts.join(" · ").simplified();
}

/// Calls `visit` with each answer of a column to one message, and its repeat.
void forEachAnswer(const ComparedSetup &column, qsizetype turn,
                   const std::function<void(const Run &, qsizetype)> &visit)
{
    for (qsizetype repeat = 0; repeat < column.threads.size(); ++repeat) {
        if (turn < column.threads[repeat].size())
            visit(column.threads[repeat][turn], repeat);
    }
}

QString textWithFileNames(const Question &question)
{
    QStringList paragraphs = {question.text};
    for (const Attachment &attachment : question.attachments)
        paragraphs.append(Tr::tr("Attached: %1").arg(attachment.name));
    return paragraphs.join("\n\n");
}

QByteArray toMarkdown(const Comparison &comparison)
{
    QStringList parts = {"# " + Tr::tr("Comparison")};
    for (qsizetype turn = 0; turn < comparison.questions.size(); ++turn) {
        parts << "## " + Tr::tr("Message %1").arg(turn + 1)
              << withFenceClosed(textWithFileNames(comparison.questions[turn]));
        for (const ComparedSetup &column : comparison.columns) {
            parts << "### " + column.label.title.toHtmlEscaped()
                  << "> " + detailsOf(comparison, column).toHtmlEscaped();
            forEachAnswer(column, turn, [&](const Run &run, qsizetype repeat) {
                parts << withFenceClosed(textAsMarkdown(run))
                      << "> " + footnoteOf(comparison, run, repeat).toHtmlEscaped();
                QStringList names;
                for (const WrittenFile &file : run.files())
                    names.append(file.name.simplified());
                if (!names.isEmpty())
                    parts << "> " + Tr::tr("Files: %1").arg(names.join(", ")).toHtmlEscaped();
            });
        }
    }
    return parts.join("\n\n").toUtf8() + '\n';
}

QString htmlOfAnswer(const QString &text, const QString &reference)
{
    if (reference.isEmpty())
        return "<pre>" + text.toHtmlEscaped() + "</pre>";
    QString html;
    qsizetype done = 0;
    for (const auto &[before, after] : differingWords(reference, text)) {
        html += text.sliced(done, after.start - done).toHtmlEscaped()
                + htmlElement("del", before.in(reference).toString())
                + htmlElement("ins", after.in(text).toString());
        done = after.end();
    }
    return "<pre>" + html + text.sliced(done).toHtmlEscaped() + "</pre>";
}

QByteArray toHtml(const Comparison &comparison, const ComparedSetup &reference,
                  const QString &fileRows)
{
    QString html =
        reference.hasAnswer()
            ? htmlElement("p",
                          Tr::tr("Differences from “%1” are marked.").arg(reference.label.title),
                          "note")
            : QString();
    html += "<table><tr>";
    for (const ComparedSetup &column : comparison.columns)
        html += "<th>" + htmlElement("div", column.label.title)
                + htmlElement("div", detailsOf(comparison, column), "note") + "</th>";
    for (qsizetype turn = 0; turn < comparison.questions.size(); ++turn) {
        html += u"</tr>\n<tr><td class=\"message\" colspan=\"%1\">"_s.arg(comparison.columns.size())
                + htmlElement("pre", textWithFileNames(comparison.questions[turn]))
                + "</td></tr>\n<tr>";
        for (const ComparedSetup &column : comparison.columns) {
            html += "<td>";
            forEachAnswer(column, turn, [&](const Run &run, qsizetype repeat) {
                html +=
                    htmlOfAnswer(run.text(), run.text().isEmpty()
                                                 ? QString()
                                                 : reference.threads.value(0).value(turn).text())
                    + htmlElement("p", footnoteOf(comparison, run, repeat), "note");
            });
            html += "</td>";
        }
    }
    return htmlPage(Tr::tr("Comparison"), html + "</tr>" + fileRows + "</table>");
}

} // namespace

Result<> exportComparison(const Comparison &comparison, ExportReferences references,
                          const RunStore &store, const QString &path, const std::stop_token &stop)
{
    Comparison asked = comparison;
    asked.columns.removeIf([](const ComparedSetup &column) { return column.threads.isEmpty(); });
    if (!path.endsWith(".html", Qt::CaseInsensitive))
        return writeFile(path, toMarkdown(asked));
    const ComparedSetup reference = asked.columns.value(asked.indexOf(references.ofAnswers));
    return filesAsHtml(asked, asked.indexOf(references.ofFiles), store, stop)
        .and_then(
            [&](const QString &rows) { return writeFile(path, toHtml(asked, reference, rows)); });
}

} // namespace sw
