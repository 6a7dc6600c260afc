#pragma once

#include <QStringList>

namespace sw {

/// Cells as spreadsheets put them on the clipboard: with tabs between, and in quotes if they hold a
/// line break. Empty rows are dropped.
QList<QStringList> parseTabSeparated(const QString &text);

/// One line, in which a spreadsheet finds no formula.
QString spreadsheetRow(const QStringList &cells, QChar separator);

} // namespace sw
