#pragma once

#include <QStringList>

namespace sw {

/// Parses cells as spreadsheets put them on the clipboard: separated by tabs, and quoted if they
/// hold a line break. Empty rows are dropped.
QList<QStringList> parseTabSeparated(const QString &text);

/// One CSV or TSV line, escaped so that a spreadsheet reads no cell as a formula.
QString spreadsheetRow(const QStringList &cells, QChar separator);

} // namespace sw
