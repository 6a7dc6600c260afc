#pragma once

#include "core/skill/lines.h"

#include <optional>

namespace sw {

struct TableRow
{
    Line line;
    QList<TextRange> cells; ///< Without their padding.

    /// Without escapes, and without the code or bold marks around it. Empty for no such column.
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
    qsizetype end = 0; ///< Of its last line.

    /// Whether it has no column but those above.
    bool isAllRead() const;
};

ParameterTable findParameterTable(Lines lines);

} // namespace sw
