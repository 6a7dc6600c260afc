#include "core/base/spreadsheet.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace sw {
namespace {

const QRegularExpression &formulaStart()
{
    static const QRegularExpression start(uR"(\A'*+\s*+[-=+@＝＋－＠])"_s,
                                          QRegularExpression::UseUnicodePropertiesOption);
    return start;
}

} // namespace

QList<QStringList> parseTabSeparated(const QString &text)
{
    static const QRegularExpression cell(
        uR"~(\G(?:"((?:[^"]++|"")*+)"(?=[\t\n])|([^\t\n]*+))([\t\n]))~"_s);
    QList<QStringList> rows;
    QStringList row;
    const QString lines = QString(text).replace("\r\n", "\n").replace(u'\r', u'\n') + u'\n';
    for (const QRegularExpressionMatch &match : cell.globalMatch(lines)) {
        QString &content =
            row.emplace_back(match.captured(2) + match.captured(1).replace("\"\"", "\""));
        if (content.startsWith(u'\'') && content.contains(formulaStart()))
            content.remove(0, 1); // Undoes spreadsheetRow()'s escaping.
        if (match.capturedView(3) == u"\t")
            continue;
        if (!row.join(QString()).trimmed().isEmpty())
            rows.append(row);
        row.clear();
    }
    return rows;
}

QString spreadsheetRow(const QStringList &cells, QChar separator)
{
    QStringList quoted;
    for (QString cell : cells) {
        if (cell.contains(formulaStart()))
            cell.prepend(u'\'');
        quoted.append(u'"' + cell.replace(u'"', "\"\"") + u'"');
    }
    return quoted.join(separator) + "\r\n";
}

} // namespace sw
