#include "core/preview/preview.h"

#include "core/base/textfile.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/preview/converters.h"
#include "core/preview/csvreader.h"
#include "core/preview/inertsvg.h"
#include "core/preview/officetext.h"
#include "core/preview/previewlimits.h"
#include "core/preview/xlsxreader.h"

namespace sw {
namespace {

Result<> checkPreviewSize(const ScriptFile &file)
{
    if (file.data.size() > limits::previewFileBytes)
        return fail(Tr::tr("Files of over %1 MiB are not shown.")
                        .arg(limits::previewFileBytes / limits::MiB),
                    "limit");
    return {};
}

bool isXlsx(const QString &name)
{
    return fileSuffixOf(name).startsWith("xl");
}

Result<QString> decodedText(const QByteArray &data)
{
    const Result<TextFile> file = TextFile::decode(data);
    if (!file && data.left(8 * limits::KiB).contains('\0'))
        return fail(Tr::tr("This kind of file cannot be shown."), "binary");
    return file.map(&TextFile::text);
}

QString textOfWorkbook(const Workbook &book)
{
    QStringList lines;
    for (const Sheet &sheet : book.sheets) {
        lines.append(Tr::tr("Sheet %1").arg(sheet.name));
        for (const QList<SheetCell> &row : sheet.rows) {
            QStringList cells;
            for (const SheetCell &cell : row)
                cells.append((cell.text + u' ' + cell.formula).simplified());
            lines.append(cells.join(u'\t'));
        }
        lines.append(QString());
    }
    return (lines + book.notes).join(u'\n').trimmed();
}

void setPreviewText(Preview &preview, const QString &text)
{
    preview.text = firstCodePoints(text, limits::previewCharacters);
    if (preview.text->size() < text.size())
        preview.notes.append(Tr::tr("Text past the first %L1 characters is not shown.")
                                 .arg(limits::previewCharacters));
}

Result<Preview> previewOfPicture(const ScriptFile &file)
{
    if (const QByteArray format = rasterFormatOf(file.data); !format.isEmpty())
        return Preview{.pictures = {{format, file.data}}};
    if (fileSuffixOf(file.name) != "svg")
        return fail(Tr::tr("The file is damaged: %1").arg(Tr::tr("it is not a picture.")),
                    "damaged");
    return makeInertSvg(file.data).map([](const InertSvg &svg) {
        Preview preview{.pictures = {{"svg", svg.data}}};
        if (svg.lostContent)
            preview.notes.append(
                Tr::tr("Its scripts, HTML and references to other files are left out."));
        return preview;
    });
}

Result<RenderedPages> renderPages(const ScriptFile &file, const QString &text,
                                  const std::stop_token &stop)
{
    switch (previewKindOf(file.name)) {
    case PreviewKind::Pdf:
        return renderPdf(file.data, stop);
    case PreviewKind::Html:
        return renderHtml(text, stop).map([](const QByteArray &png) {
            return RenderedPages{{png}};
        });
    default:
        return convertToPdf(file, stop).and_then([&](const QByteArray &pdf) {
            return renderPdf(pdf, stop);
        });
    }
}

/// A document that cannot be rendered still has its text.
Result<Preview> previewOfDocument(const ScriptFile &file, const std::stop_token &stop)
{
    const Result<QString> text = textOf(file, stop);
    if (!text)
        return fail(text.error());
    Preview preview;
    setPreviewText(preview, *text);
    if (!needsConverter(file.name))
        return preview;
    const Result<RenderedPages> pages = renderPages(file, *text, stop);
    if (stop.stop_requested())
        return fail(Tr::tr("Stopped."), "stopped");
    if (!pages) {
        preview.notes.append(pages.error().message);
        return preview;
    }
    for (const QByteArray &png : pages->pngs)
        preview.pictures.append({"png", png});
    if (previewKindOf(file.name) == PreviewKind::Html)
        preview.notes.append(Tr::tr("The picture shows the top of the page, without what it takes "
                                    "from other files or the network."));
    if (pages->hasMore)
        preview.notes.append(
            Tr::tr("Pages past the first %1 are not shown.").arg(limits::previewPages));
    return preview;
}

} // namespace

Result<Preview> previewOf(const ScriptFile &file, const std::stop_token &stop)
{
    if (const Result<> fits = checkPreviewSize(file); !fits)
        return fail(fits.error());
    if (file.data.isEmpty())
        return Preview{.notes = {Tr::tr("The file is empty.")}};
    switch (previewKindOf(file.name)) {
    case PreviewKind::Picture:
        return previewOfPicture(file);
    case PreviewKind::Table:
        return workbookOf(file, stop).map([](const Workbook &book) {
            return Preview{.workbook = book, .notes = book.notes};
        });
    default:
        return previewOfDocument(file, stop);
    }
}

bool needsConverter(const QString &name)
{
    using enum PreviewKind;
    return QList{Pdf, Document, Slides, Html}.contains(previewKindOf(name));
}

Result<Workbook> workbookOf(const ScriptFile &file, const std::stop_token &stop)
{
    return checkPreviewSize(file).and_then([&] {
        return isXlsx(file.name) ? readXlsx(file.data, stop)
                                 : readCsv(file.data, fileSuffixOf(file.name) == "tsv");
    });
}

Result<QString> textOf(const ScriptFile &file, const std::stop_token &stop)
{
    if (const Result<> fits = checkPreviewSize(file); !fits)
        return fail(fits.error());
    const PreviewKind kind = previewKindOf(file.name);
    if (kind == PreviewKind::Pdf)
        return pdfText(file.data, stop);
    if (kind == PreviewKind::Document)
        return docxText(file.data, stop);
    if (kind == PreviewKind::Slides)
        return pptxText(file.data, stop);
    if (kind == PreviewKind::Table && isXlsx(file.name))
        return readXlsx(file.data, stop).map(textOfWorkbook);
    return decodedText(file.data);
}

} // namespace sw
