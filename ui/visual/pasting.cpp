#include "ui/visual/pasting.h"

#include "core/base/spreadsheet.h"
#include "core/base/tr.h"
#include "core/library/companions.h"
#include "core/markdown/spans.h"
#include "core/markdown/tables.h"
#include "ui/documents/filedocument.h"
#include "ui/visual/htmlimport.h"

#include <QBuffer>
#include <QImage>
#include <QMimeData>
#include <QRegularExpression>
#include <QUrl>

namespace sw::ui {

namespace {

/// Code that is indented with tabs has no first row that is filled and as wide as the others.
QList<QStringList> cellsIn(const QString &text)
{
    QList<QStringList> rows = text.contains(u'\t') ? parseTabSeparated(text) : QList<QStringList>();
    const QStringList head = rows.value(0);
    const auto isAsWide = [&](const QStringList &row) { return row.size() == head.size(); };
    const auto isIndented = [](const QStringList &row) { return row.first().isEmpty(); };
    if (head.size() < 2 || !std::ranges::all_of(rows, isAsWide)
        || std::ranges::all_of(rows, isIndented))
        return {};
    for (QStringList &row : rows)
        std::ranges::transform(row, row.begin(), md::escaped);
    return rows;
}

/// An editor of code copies its colours as HTML, but means the text.
bool hasStructure(const QString &html)
{
    static const QRegularExpression tag(
        uR"(<(?:h[1-6]|table|[uo]l|a|b|strong|em|i|code|pre|blockquote)[\s>])"_s,
        QRegularExpression::CaseInsensitiveOption);
    return html.contains(tag);
}

Result<Pasted> linksToFiles(const QList<QUrl> &urls, const FileDocument &file)
{
    QStringList links;
    for (const QUrl &url : urls) {
        const Result<QString> path = adoptCompanion(file.skillPath(), url.toLocalFile());
        if (!path)
            return fail(path.error());
        links.append(linkToCompanion(file.path(), *path));
    }
    return Pasted{links.join(u'\n')};
}

Result<Pasted> linkToPicture(const QImage &image, const FileDocument &file)
{
    QBuffer png;
    if (!image.save(&png, "png"))
        return fail(Tr::tr("The picture cannot be read."));
    return addCompanion(file.skillPath(), "assets/image.png", png.data())
        .map([&](const QString &path) { return Pasted{linkToCompanion(file.path(), path)}; });
}

} // namespace

bool Pasted::bringsFiles(const QMimeData &data)
{
    // A spreadsheet offers its cells as a picture too, and a browser a picture's address.
    return data.urls().value(0).isLocalFile()
           || (data.hasImage() && (data.text().trimmed().isEmpty() || data.hasUrls()));
}

Result<Pasted> Pasted::from(const QMimeData &data, const FileDocument &file)
{
    if (bringsFiles(data))
        return data.urls().value(0).isLocalFile()
                   ? linksToFiles(data.urls(), file)
                   : linkToPicture(data.imageData().value<QImage>(), file);
    const QList<QStringList> rows = cellsIn(data.text());
    // A spreadsheet offers a table in HTML too, unlike an editor of tab-aligned code.
    if (rows.size() > 1 && data.html().contains("<table", Qt::CaseInsensitive))
        return Pasted{md::tableMarkup(rows), rows};
    if (data.hasHtml() && (hasStructure(data.html()) || !data.hasText())
        && (rows.isEmpty() || !data.html().contains("<table", Qt::CaseInsensitive)))
        return Pasted{markdownOfHtml(data.html())};
    return Pasted{data.text(), rows};
}

} // namespace sw::ui
