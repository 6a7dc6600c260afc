#include "core/compare/filesashtml.h"

#include "core/base/htmlpage.h"
#include "core/base/linediff.h"
#include "core/base/tr.h"
#include "core/compare/filecomparison.h"
#include "core/preview/preview.h"
#include "core/preview/previewlimits.h"
#include "core/run/runstore.h"

namespace sw {
namespace {

constexpr int exportedRows = 500;
constexpr qint64 exportedBytes = 128 * limits::MiB;

QString htmlOfPictures(const QList<EncodedPicture> &pictures)
{
    QStringList images;
    for (const EncodedPicture &picture : pictures)
        images.append(u"<img alt=\"\" src=\"data:image/%1;base64,%2\">"_s.arg(
            picture.format == "svg" ? u"svg+xml"_s : QString::fromLatin1(picture.format),
            QString::fromLatin1(picture.data.toBase64())));
    if (images.size() < 2)
        return images.value(0);
    return images.first() + "<details>" + htmlElement("summary", Tr::tr("Further pages"))
           + images.mid(1).join(QString()) + "</details>";
}

QString htmlOfSheet(const Sheet &sheet, const std::optional<Sheet> &reference)
{
    const QSet<CellAddress> marked =
        reference ? differingCells(sheet, *reference) : QSet<CellAddress>();
    const qsizetype rows = std::max(sheet.rows.size(), reference ? reference->rows.size() : 0);
    const int columns = std::max(sheet.columns, reference ? reference->columns : 0);
    QString html = htmlElement("div", sheet.name, "note") + "<div class=\"sheet\"><table>";
    for (int row = 0; row < std::min<qsizetype>(rows, exportedRows); ++row) {
        html += "<tr>";
        for (int column = 0; column < columns; ++column) {
            const SheetCell cell = sheet.at({row, column});
            html += marked.contains({row, column}) ? "<td class=\"differs\">" : "<td>";
            html += cell.text.toHtmlEscaped();
            if (!cell.formula.isEmpty())
                html += u' ' + htmlElement("code", cell.formula, "note");
            html += "</td>";
        }
        html += "</tr>";
    }
    html += "</table></div>";
    if (rows > exportedRows)
        html += htmlElement("p", Tr::tr("Rows past the first %L1 are not shown.").arg(exportedRows),
                            "note");
    return html;
}

QString htmlOfLines(const QString &text, const QString &reference)
{
    QString html;
    qsizetype done = 0;
    for (const auto &[before, after] : differingLines(reference, text)) {
        html += text.sliced(done, after.start - done).toHtmlEscaped()
                + htmlElement("del", before.in(reference).toString())
                + htmlElement("ins", after.in(text).toString());
        done = after.end();
    }
    return "<pre class=\"code\">" + html + text.sliced(done).toHtmlEscaped() + "</pre>";
}

QString htmlOfPreview(const Preview &preview, const Preview &reference)
{
    QString html = htmlOfPictures(preview.pictures);
    const Workbook &book = preview.workbook;
    const Workbook &other = reference.workbook;
    for (qsizetype i = 0; i < book.sheets.size(); ++i) {
        std::optional<Sheet> counterpart;
        if (!other.sheets.isEmpty())
            counterpart = other.sheets.value(counterpartOf(book, i, other));
        html += htmlOfSheet(book.sheets[i], counterpart);
    }
    if (preview.text) {
        const QString text = htmlOfLines(*preview.text, reference.text.value_or(*preview.text));
        html += preview.pictures.isEmpty()
                    ? text
                    : "<details>" + htmlElement("summary", Tr::tr("Text")) + text + "</details>";
    }
    for (const QString &note : preview.notes)
        html += htmlElement("p", note, "note");
    return html;
}

QString htmlOfFile(const ComparedFile &compared, const Result<Preview> &preview,
                   const Result<Preview> &reference)
{
    const QString verdict =
        htmlElement("span", verdictText(compared),
                    compared.verdict == ComparedFile::Verdict::Same ? "passed" : "error");
    if (!compared.file)
        return "<p>" + htmlElement("span", Tr::tr("No such file"), "note") + u' ' + verdict
               + "</p>";
    return "<p>" + htmlElement("b", compared.file->name) + u' ' + verdict + "</p>"
           + (preview ? htmlOfPreview(*preview, reference.value_or(Preview()))
                      : htmlElement("p", preview.error().message, "note"));
}

} // namespace

Result<QString> filesAsHtml(const Comparison &comparison, qsizetype reference,
                            const RunStore &store, const std::stop_token &stop)
{
    // Each repeat is compared as if it were a column.
    QList<QList<WrittenFile>> threads;
    qsizetype referenceThread = -1;
    for (qsizetype i = 0; i < comparison.columns.size(); ++i) {
        if (i == reference)
            referenceThread = threads.size();
        for (const QList<Run> &thread : comparison.columns[i].threads)
            threads.append(filesOfThread(thread));
    }
    const Result<QList<FileRow>> rows = compareFiles(threads, referenceThread, store, stop);
    if (!rows || rows->isEmpty())
        return rows.map([](const QList<FileRow> &) { return QString(); });

    const QString heading = reference < 0 ? Tr::tr("Files")
                                          : Tr::tr("Files, compared with those of “%1”")
                                                .arg(comparison.columns[reference].label.title);
    QString html = u"\n<tr><td class=\"message\" colspan=\"%1\">"_s.arg(comparison.columns.size())
                   + heading.toHtmlEscaped() + "</td></tr>";
    const auto previewOfStored = [&](const ComparedFile &compared) -> Result<Preview> {
        if (!compared.file)
            return Preview();
        if (html.size() > exportedBytes)
            return fail(Tr::tr("Left out, since the page has passed %1 MiB.")
                            .arg(exportedBytes / limits::MiB));
        return store.contentsOf({*compared.file}).and_then([&](const QList<ScriptFile> &files) {
            return previewOf(files.first(), stop);
        });
    };
    for (const FileRow &row : *rows) {
        const Result<Preview> wanted = previewOfStored(row.value(referenceThread));
        qsizetype thread = 0;
        html += "\n<tr>";
        for (const ComparedSetup &column : comparison.columns) {
            html += "<td>";
            for (qsizetype repeat = 0; repeat < column.threads.size(); ++repeat, ++thread) {
                if (stop.stop_requested())
                    return fail(Tr::tr("Stopped."), "stopped");
                if (column.threads.size() > 1)
                    html += htmlElement("p", Tr::tr("Repeat %1").arg(repeat + 1), "note");
                if (thread == referenceThread)
                    html += htmlElement("p", Tr::tr("reference"), "note");
                html += htmlOfFile(
                    row[thread], thread == referenceThread ? wanted : previewOfStored(row[thread]),
                    wanted);
            }
            html += "</td>";
        }
        html += "</tr>";
    }
    return html;
}

} // namespace sw
