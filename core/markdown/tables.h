#pragma once

#include "core/markdown/change.h"

#include <QStringList>

namespace sw::md {

enum class TableEdit {
    RowAbove,
    RowBelow,
    ColumnLeft,
    ColumnRight,
    MoveRowUp,
    MoveRowDown,
    MoveColumnLeft,
    MoveColumnRight,
    RemoveRow,
    RemoveColumn,
    RemoveTable,
};

/// Edits the table at `caret`. Nothing if there is none, or the edit is impossible there, such as
/// moving its head. Cells keep their text and their spacing.
std::optional<Change> editTable(const Source &source, qsizetype caret, TableEdit edit);

/// Selects the next or the previous cell. After the last, it adds a row.
Change goToCell(const Source &source, qsizetype caret, bool backward);

/// Goes to the cell below, and adds a row if need be. From an empty last row, it leaves the table.
Change goToRowBelow(const Source &source, qsizetype caret);

/// Adds rows below the one at `caret`.
Change addRows(const Source &source, qsizetype caret, const QList<QStringList> &rows);

/// The first row is the head.
QString tableMarkup(const QList<QStringList> &rows);

/// `text` as it must be written within a cell.
QString cellMarkup(const QString &text);

} // namespace sw::md
