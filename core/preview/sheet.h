#pragma once

#include <QList>
#include <QSet>
#include <QStringList>

namespace sw {

struct SheetCell
{
    QString text;    ///< As the sheet formats it.
    QString value;   ///< Without formatting. Empty for a formula that was never calculated.
    QString formula; ///< With its "=".
    bool isNumber = false;
};

/// A row and a column, from 0.
using CellAddress = std::pair<int, int>;

struct Sheet
{
    QString name;
    QList<QList<SheetCell>> rows; ///< A row may be shorter than `columns`.
    int columns = 0;

    /// Empty outside the sheet.
    SheetCell at(CellAddress address) const;
};

/// The sheets of a workbook, or the one of a CSV file.
struct Workbook
{
    QList<Sheet> sheets;
    QStringList notes;
    bool isCut = false;

    /// Puts a cell into the last sheet, unless it is past a limit. Returns false once no later cell
    /// of that sheet can fit.
    bool put(CellAddress address, const SheetCell &cell);
    void noteCut(const QString &note);

private:
    qsizetype m_cells = 0;
    qsizetype m_characters = 0;
};

/// "A" for 0, and "AA" for 26.
QString columnLetters(int column);

/// The sheet of `other` with the name of `book`'s sheet at `index`; else the one at the same place
/// among those without a namesake; else -1.
qsizetype counterpartOf(const Workbook &book, qsizetype index, const Workbook &other);

/// By value and formula. Formatting does not count.
bool holdsTheSame(const SheetCell &cell, const SheetCell &other);
QSet<CellAddress> differingCells(const Sheet &sheet, const Sheet &other);
qsizetype countDifferingCells(const Workbook &book, const Workbook &other);

} // namespace sw
