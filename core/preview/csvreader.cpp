#include "core/preview/csvreader.h"

#include "core/base/textfile.h"
#include "core/base/tr.h"

#include <QHash>

#include <functional>

namespace sw {
namespace {

/// Calls `visit` with each field until it returns false. Returns the row, from 1, of a quote that
/// is never closed; else 0.
int forEachField(QStringView text, QChar separator,
                 const std::function<bool(CellAddress, const QString &)> &visit)
{
    CellAddress address{0, 0};
    QString field;
    bool isQuoted = false;
    bool isAtStart = true;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar c = text[i];
        if (isQuoted) {
            if (c != u'"')
                field.append(c);
            else if (text.sliced(i + 1).startsWith(u'"'))
                field.append(text[++i]);
            else
                isQuoted = false;
        } else if (c == separator || c == u'\n') {
            if (!visit(address, field))
                return 0;
            field.clear();
            isAtStart = true;
            address = c == separator ? CellAddress{address.first, address.second + 1}
                                     : CellAddress{address.first + 1, 0};
        } else if (c == u'"' && isAtStart) {
            field.clear(); // People put a space after the separator.
            isQuoted = true;
            isAtStart = false;
        } else {
            field.append(c);
            isAtStart = isAtStart && c == u' ';
        }
    }
    visit(address, field);
    return isQuoted ? address.first + 1 : 0;
}

QChar likeliestSeparator(QStringView text)
{
    constexpr int sampledRows = 50;
    QChar best = u',';
    int mostEvenRows = 0;
    // Of equals the first wins: a comma is the likeliest to be part of a value.
    for (const QChar separator : u"\t;,|"_s) {
        QHash<int, int> lastColumns;
        forEachField(text.left(64 * limits::KiB), separator,
                     [&](CellAddress address, const QString &) {
                         lastColumns.insert(address.first, address.second);
                         return address.first < sampledRows;
                     });
        const QList<int> widths = lastColumns.values();
        for (const int width : widths) {
            if (width > 0 && widths.count(width) > mostEvenRows) {
                mostEvenRows = int(widths.count(width));
                best = separator;
            }
        }
    }
    return best;
}

} // namespace

Result<Workbook> readCsv(const QByteArray &data, bool isTabSeparated)
{
    const Result<TextFile> file = TextFile::decode(data);
    if (!file)
        return fail(file.error());
    QStringView text = file->text();
    QChar separator = u'\t';
    if (text.startsWith(u"sep=") && text.indexOf(u'\n') == 5) {
        separator = text[4];
        text = text.sliced(6);
    } else if (!isTabSeparated) {
        separator = likeliestSeparator(text);
    }

    Workbook book;
    book.sheets.emplace_back();
    const int openRow =
        forEachField(text, separator, [&](CellAddress address, const QString &field) {
            bool isNumber = false;
            field.toDouble(&isNumber);
            return book.put(address, {field, field, {}, isNumber});
        });
    if (openRow > 0)
        book.notes.append(
            Tr::tr("A quote in row %L1 is never closed, so the rest is one cell.").arg(openRow));
    return book;
}

} // namespace sw
