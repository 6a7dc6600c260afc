#include "core/markdown/tables.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace sw::md {

namespace {

QString rowMarkup(QStringList cells, qsizetype columns)
{
    cells.resize(std::max(cells.size(), columns));
    std::ranges::transform(cells, cells.begin(), cellMarkup);
    return "| " + cells.join(" | ") + " |";
}

/// A cell of a table, and the edits that are possible from there.
class TableCursor final
{
public:
    TableCursor(const Source &source, qsizetype caret)
        : m_source(source)
        , m_lines(source.lines())
        , m_row(source.indexAt(source.fieldAt(caret).start))
        , m_head(m_lines[m_row].first)
        , m_last(m_lines[m_row].last)
    {
        const QList<TextRange> cells = source.cellsOf(m_lines[m_row]);
        m_column =
            std::min(std::ranges::lower_bound(cells, caret, {}, &TextRange::end) - cells.begin(),
                     cells.size() - 1);
        m_columns = std::max(source.cellsOf(m_lines[m_head]).size(), cells.size());
    }

    std::optional<Change> apply(TableEdit edit) const
    {
        switch (edit) {
        case TableEdit::RowAbove:
            return isHead() ? std::nullopt : std::optional(insertRows(m_row - 1, {{}}, m_column));
        case TableEdit::RowBelow:
            return addBelow({{}}, m_column);
        case TableEdit::ColumnLeft:
        case TableEdit::ColumnRight:
            return insertColumn(m_column + (edit == TableEdit::ColumnRight ? 1 : 0));
        case TableEdit::MoveRowUp:
        case TableEdit::MoveRowDown:
            return swapRow(m_row + (edit == TableEdit::MoveRowUp ? -1 : 1));
        case TableEdit::MoveColumnLeft:
        case TableEdit::MoveColumnRight:
            return swapColumn(m_column + (edit == TableEdit::MoveColumnLeft ? -1 : 1));
        case TableEdit::RemoveRow:
            return isHead() ? std::nullopt
                            : std::optional(
                                  selecting(removalOfRow(), std::min(m_row, m_last - 1), m_column));
        case TableEdit::RemoveColumn:
            return removeColumn();
        case TableEdit::RemoveTable:
            break;
        }
        return Change::replace(
            TextRange::between(m_lines[m_head].contentStart, m_lines[m_last].end), {});
    }

    Change addBelow(const QList<QStringList> &rows, qsizetype column) const
    {
        return insertRows(rowBelow() - 1, rows, column);
    }

    Change step(bool backward) const
    {
        if (backward && m_column == 0)
            return isHead() ? select(m_row, 0)
                            : select(m_row == m_head + 2 ? m_head : m_row - 1, m_columns - 1);
        if (backward || m_column + 1 < m_columns)
            return select(m_row, m_column + (backward ? -1 : 1));
        return rowBelow() > m_last ? addBelow({{}}, 0) : select(rowBelow(), 0);
    }

    Change goDown() const
    {
        if (rowBelow() <= m_last) {
            const Change below = select(rowBelow(), m_column);
            return {below.edit, {below.selection.end(), 0}};
        }
        if (isHead() || !cellTexts(m_row).join(QString()).trimmed().isEmpty())
            return addBelow({{}}, 0);
        // Without a blank line between, the text that follows would be one more row.
        const QString lineBreak = u'\n' + m_source.continuationOf(m_lines[m_head]);
        return Change::replace(removalOfRow().range, lineBreak + lineBreak);
    }

private:
    bool isHead() const { return m_row == m_head; }
    qsizetype rowBelow() const { return m_row + (isHead() ? 2 : 1); }
    RangeEdit removalOfRow() const
    {
        return {TextRange::between(m_lines[m_row - 1].end, m_lines[m_row].end)};
    }

    QStringList cellTexts(qsizetype row) const
    {
        QStringList texts;
        for (const TextRange cell : m_source.cellsOf(m_lines[row]))
            texts.append(cell.in(m_source.text()).toString());
        return texts;
    }

    /// `edit`, and then that cell's text selected.
    Change selecting(const RangeEdit &edit, qsizetype row, qsizetype column) const
    {
        const Source after(edit.appliedTo(m_source.text()));
        const QList<TextRange> fields =
            after.fieldsOf(after.lines()[row == m_head + 1 ? m_head : row]);
        return {edit, fields.value(std::min(column, fields.size() - 1), {edit.range.start, 0})};
    }

    /// Rewrites those rows with the cells that `alter` leaves, which gets at least `least` of them.
    RangeEdit withCells(qsizetype first, qsizetype last, qsizetype least,
                        const std::function<void(QStringList &, const QString &)> &alter) const
    {
        QList<RangeEdit> edits;
        for (qsizetype row = first; row <= last; ++row) {
            const QString blank = row == m_head + 1 ? u" --- "_s : u"  "_s;
            QStringList cells = cellTexts(row);
            cells.resize(std::max(cells.size(), least), blank);
            alter(cells, blank);
            // A bar after a backslash would be text.
            cells.replaceInStrings(QRegularExpression(uR"(\\\z)"_s), uR"(\ )"_s);
            edits.append({m_lines[row].content(), u'|' + cells.join(u'|') + u'|'});
        }
        return Change::of(m_source.text(), edits, {}).edit;
    }

    Change select(qsizetype row, qsizetype column) const
    {
        const QList<TextRange> fields = m_source.fieldsOf(m_lines[row]);
        if (column < fields.size())
            return Change::of(m_source.text(), {}, fields[column]);
        return selecting(withCells(row, row, column + 1, [](QStringList &, const QString &) {}),
                         row, column);
    }

    Change insertRows(qsizetype above, const QList<QStringList> &rows, qsizetype column) const
    {
        QString text;
        for (const QStringList &cells : rows)
            text += u'\n' + m_source.continuationOf(m_lines[m_head]) + rowMarkup(cells, m_columns);
        return selecting({{m_lines[above].end, 0}, text}, above + 1, column);
    }

    Change insertColumn(qsizetype column) const
    {
        const auto insert = [column](QStringList &cells, const QString &blank) {
            cells.insert(column, blank);
        };
        return selecting(withCells(m_head, m_last, m_columns, insert), m_head, column);
    }

    std::optional<Change> removeColumn() const
    {
        if (m_columns == 1)
            return {};
        const auto remove = [this](QStringList &cells, const QString &) {
            cells.removeAt(m_column);
        };
        return selecting(withCells(m_head, m_last, m_columns, remove), m_row, m_column);
    }

    std::optional<Change> swapColumn(qsizetype other) const
    {
        if (other < 0 || other >= m_columns)
            return {};
        const auto swap = [=, this](QStringList &cells, const QString &) {
            cells.swapItemsAt(m_column, other);
        };
        return selecting(withCells(m_head, m_last, m_columns, swap), m_row, other);
    }

    std::optional<Change> swapRow(qsizetype other) const
    {
        if (isHead() || other < m_head + 2 || other > m_last)
            return {};
        const QString &text = m_source.text();
        const TextRange own = m_lines[m_row].content();
        const TextRange theirs = m_lines[other].content();
        return selecting(
            Change::of(text, {{own, theirs.in(text).toString()}, {theirs, own.in(text).toString()}},
                       {})
                .edit,
            other, m_column);
    }

    const Source &m_source;
    const QList<SourceLine> &m_lines;
    const qsizetype m_row;
    const qsizetype m_head;
    const qsizetype m_last;
    qsizetype m_column = 0;
    qsizetype m_columns = 0;
};

} // namespace

std::optional<Change> editTable(const Source &source, qsizetype caret, TableEdit edit)
{
    return source.lineAt(caret).isInTable() ? TableCursor(source, caret).apply(edit) : std::nullopt;
}

Change goToCell(const Source &source, qsizetype caret, bool backward)
{
    return TableCursor(source, caret).step(backward);
}

Change goToRowBelow(const Source &source, qsizetype caret)
{
    return TableCursor(source, caret).goDown();
}

Change addRows(const Source &source, qsizetype caret, const QList<QStringList> &rows)
{
    return TableCursor(source, caret).addBelow(rows, 0);
}

QString tableMarkup(const QList<QStringList> &rows)
{
    qsizetype columns = 1;
    for (const QStringList &cells : rows)
        columns = std::max(columns, cells.size());
    QStringList lines = {rowMarkup(rows.value(0), columns),
                         rowMarkup(QStringList(columns, "---"), columns)};
    for (const QStringList &cells : rows.mid(1))
        lines.append(rowMarkup(cells, columns));
    return lines.join(u'\n');
}

QString cellMarkup(const QString &text)
{
    static const QRegularExpression bar(uR"((?<!\\)\|)"_s);
    return QString(text).replace(bar, uR"(\|)"_s).replace(u'\n', "<br>");
}

} // namespace sw::md
