#include "core/skill/parametertable.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace sw {
namespace {

TableRow splitRow(const Line &line)
{
    TableRow row{line};
    const QStringView text = line.text;
    qsizetype start = 0;
    for (qsizetype i = 0; i <= text.size(); ++i) {
        const bool isBar = i < text.size() && (text[i] == u'|' || text[i] == u'｜')
                           && (i == 0 || text[i - 1] != u'\\');
        if (!isBar && i < text.size())
            continue;
        const QStringView cell = text.sliced(start, i - start).trimmed();
        const qsizetype cellStart =
            cell.isEmpty() ? std::min(start + 1, i) : cell.begin() - text.begin();
        // The bars at the ends of a row are optional.
        if (!cell.isEmpty() || (start > 0 && isBar))
            row.cells.append({line.offset + cellStart, cell.size()});
        start = i + 1;
    }
    return row;
}

ParameterTable::Columns findColumns(const QStringList &header)
{
    const auto column = [&](const QString &titles) {
        return header.indexOf(
            QRegularExpression(titles, QRegularExpression::CaseInsensitiveOption));
    };
    const ParameterTable::Columns named{
        std::max<qsizetype>(column("name|parameter|参数名?|名称"), 0), column("type|(数据)?类型"),
        column("description|描述|说明"), column("default( value)?|默认值?"),
        column("required|(是否)?必[填需]")};
    const bool isRecognised = named.type >= 0 || named.description >= 0 || named.defaultValue >= 0;
    return isRecognised ? named : ParameterTable::Columns();
}

} // namespace

QString TableRow::text(qsizetype column) const
{
    static const QRegularExpression wrapped(uR"(^(`|\*\*)([^`*]*)\1$)"_s);
    if (column < 0 || column >= cells.size())
        return {};
    return line.text.sliced(cells[column].start - line.offset, cells[column].length)
        .toString()
        .replace("\\|"_L1, "|"_L1)
        .replace(u"\\｜"_s, u"｜"_s)
        .replace(wrapped, "\\2");
}

bool ParameterTable::isAllRead() const
{
    const auto known = {columns.name, columns.type, columns.description, columns.defaultValue,
                        columns.required};
    return !header || header->cells.size() <= std::ranges::count_if(known, [](qsizetype column) {
                          return column >= 0;
                      });
}

ParameterTable findParameterTable(Lines lines)
{
    static const QRegularExpression delimiterRow(uR"(^[\s|｜:-]+$)"_s);
    ParameterTable table;
    for (const Line &line : lines) {
        if (!line.text.contains(u'|') && !line.text.contains(u'｜'))
            continue;
        table.end = line.end();
        if (line.text.contains(delimiterRow))
            continue;
        const TableRow row = splitRow(line);
        if (table.header) {
            table.rows.append(row);
            continue;
        }
        QStringList titles;
        for (qsizetype i = 0; i < row.cells.size(); ++i)
            titles.append(row.text(i));
        table.header = row;
        table.columns = findColumns(titles);
    }
    return table;
}

} // namespace sw
