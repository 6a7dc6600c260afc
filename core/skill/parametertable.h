#pragma once

#include "core/skill/lines.h"

#include <optional>

namespace sw {

struct TableRow
{
    Line line;
    QList<TextRange> cells; ///< Without their padding.

    /// A cell's text, unescaped and without code or bold marks. Empty if there is no such column.
    QString text(qsizetype column) const;
};

/// The Markdown table of a sectioned skill's parameters.
struct ParameterTable
{
    /// -1 for a column that the table lacks.
    struct Columns
    {
        qsizetype name = 0;
        qsizetype type = 1;
        qsizetype description = 2;
        qsizetype defaultValue = 3;
        qsizetype required = -1;
    };

    std::optional<TableRow> header;
    Columns columns;
    QList<TableRow> rows;
    qsizetype end = 0; ///< The offset at which the last line ends.

    /// Whether every column of the table is one of `columns`.
    bool isAllRead() const;
};

ParameterTable findParameterTable(Lines lines);

} // namespace sw
