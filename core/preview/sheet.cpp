#include "core/preview/sheet.h"

#include "core/base/tr.h"
#include "core/preview/previewlimits.h"

namespace sw {
namespace {

qsizetype indexOfSheet(const Workbook &book, const QString &name)
{
    const auto found = std::ranges::find(book.sheets, name, &Sheet::name);
    return found == book.sheets.end() ? -1 : found - book.sheets.begin();
}

QList<qsizetype> sheetsWithoutNamesake(const Workbook &book, const Workbook &other)
{
    QList<qsizetype> indexes;
    for (qsizetype i = 0; i < book.sheets.size(); ++i) {
        if (indexOfSheet(other, book.sheets[i].name) < 0)
            indexes.append(i);
    }
    return indexes;
}

} // namespace

SheetCell Sheet::at(CellAddress address) const
{
    return rows.value(address.first).value(address.second);
}

bool Workbook::put(CellAddress address, const SheetCell &cell)
{
    const auto [row, column] = address;
    if (cell.text.isEmpty() && cell.value.isEmpty() && cell.formula.isEmpty())
        return true;
    if (row >= limits::previewRows) {
        noteCut(Tr::tr("Rows past the first %L1 are not shown.").arg(limits::previewRows));
        return false;
    }
    if (column >= limits::previewColumns) {
        noteCut(Tr::tr("Columns past the first %L1 are not shown.").arg(limits::previewColumns));
        return true;
    }
    Sheet &sheet = sheets.last();
    m_cells += std::max<qsizetype>(column + 1 - sheet.rows.value(row).size(), 0);
    if (m_cells > limits::previewCells) {
        noteCut(Tr::tr("Cells past the first %L1 are not shown.").arg(limits::previewCells));
        return false;
    }
    // Many cells can share one long text or formula, so the file's size is no bound.
    m_characters += cell.text.size() + cell.formula.size();
    if (m_characters > limits::previewFileBytes / 4) {
        noteCut(Tr::tr("The cells hold too much text, so the later ones are not shown."));
        return false;
    }
    if (row >= sheet.rows.size())
        sheet.rows.resize(row + 1);
    if (column >= sheet.rows[row].size())
        sheet.rows[row].resize(column + 1);
    sheet.rows[row][column] = cell;
    sheet.columns = std::max(sheet.columns, column + 1);
    return true;
}

void Workbook::noteCut(const QString &note)
{
    isCut = true;
    if (!notes.contains(note))
        notes.append(note);
}

QString columnLetters(int column)
{
    QString letters;
    for (; column >= 0; column = column / 26 - 1)
        letters.prepend(QChar(u'A' + column % 26));
    return letters;
}

qsizetype counterpartOf(const Workbook &book, qsizetype index, const Workbook &other)
{
    if (const qsizetype namesake = indexOfSheet(other, book.sheets[index].name); namesake >= 0)
        return namesake;
    return sheetsWithoutNamesake(other, book)
        .value(sheetsWithoutNamesake(book, other).indexOf(index), -1);
}

bool holdsTheSame(const SheetCell &cell, const SheetCell &other)
{
    if (cell.formula != other.formula)
        return false;
    // Only some programs store the result of a formula.
    const bool lacksResult =
        !cell.formula.isEmpty() && (cell.value.isEmpty() || other.value.isEmpty());
    return lacksResult || cell.value == other.value;
}

QSet<CellAddress> differingCells(const Sheet &sheet, const Sheet &other)
{
    QSet<CellAddress> cells;
    for (int row = 0; row < std::max(sheet.rows.size(), other.rows.size()); ++row) {
        const QList<SheetCell> left = sheet.rows.value(row);
        const QList<SheetCell> right = other.rows.value(row);
        for (int column = 0; column < std::max(left.size(), right.size()); ++column) {
            if (!holdsTheSame(left.value(column), right.value(column)))
                cells.insert({row, column});
        }
    }
    return cells;
}

qsizetype countDifferingCells(const Workbook &book, const Workbook &other)
{
    qsizetype count = 0;
    for (qsizetype i = 0; i < book.sheets.size(); ++i)
        count += differingCells(book.sheets[i], other.sheets.value(counterpartOf(book, i, other)))
                     .size();
    for (qsizetype i = 0; i < other.sheets.size(); ++i) {
        if (counterpartOf(other, i, book) < 0)
            count += differingCells(other.sheets[i], {}).size();
    }
    return count;
}

} // namespace sw
