#include "core/markdown/source.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/skill/lines.h"

#include <QRegularExpression>

namespace sw::md {

namespace {

using LineKind = SourceLine::Kind;

bool isSpace(QChar c)
{
    return c == u' ' || c == u'\t';
}

bool isRule(QStringView text)
{
    const QChar mark = text.front();
    return u"-*_="_s.contains(mark) && text.count(mark) >= 3
           && std::ranges::all_of(text, [mark](QChar c) { return c == mark || isSpace(c); });
}

/// Classifies consecutive lines. It is more lenient than CommonMark about indentation, since
/// models, who are the readers, are too.
class LineScanner final
{
public:
    explicit LineScanner(const QString &text)
        : m_text(text)
    {
    }

    void scan(QList<SourceLine> &lines, qsizetype index)
    {
        SourceLine &line = lines[index];
        readQuotes(line, m_fence.isOpen() ? lines[m_opening].quotes : limits::nestingLevels);
        if (m_fence.isOpen() && line.quotes < lines[m_opening].quotes)
            m_fence = {};
        if (m_fence.isOpen())
            readCode(line, lines[m_opening]);
        else
            readBlock(line, index > 0 ? lines[index - 1].kind : LineKind::Blank);
        if (line.kind == LineKind::Fence && m_fence.isOpen() && line.first == index)
            m_opening = index;
    }

private:
    struct OpenItem
    {
        qsizetype markerColumn = 0;
        qsizetype textColumn = 0;
    };

    QChar at(qsizetype position) const
    {
        return position < m_text.size() ? m_text[position] : u'\n';
    }

    qsizetype skipSpaces(qsizetype position, qsizetype most = std::numeric_limits<int>::max()) const
    {
        for (; most > 0 && isSpace(at(position)); --most)
            ++position;
        return position;
    }

    void readQuotes(SourceLine &line, int most) const
    {
        line.indentStart = line.start;
        for (; line.quotes < most && at(skipSpaces(line.indentStart)) == u'>'; ++line.quotes)
            line.indentStart = skipSpaces(skipSpaces(line.indentStart) + 1, 1);
    }

    void readCode(SourceLine &line, const SourceLine &opening)
    {
        line.contentStart =
            skipSpaces(line.indentStart, opening.contentStart - opening.indentStart);
        line.itemStart = line.itemEnd = line.contentStart;
        line.lists = opening.lists;
        line.first = m_opening;
        m_fence.advance(line.content().in(m_text));
        line.kind = m_fence.isOpen() ? LineKind::Code : LineKind::Fence;
    }

    /// Returns the end of a list's marker and its space, if one is at `position`.
    qsizetype readItem(SourceLine &line, qsizetype position) const
    {
        constexpr qsizetype mostDigits = 9;
        qsizetype end = position;
        while (end - position < mostDigits && at(end) >= u'0' && at(end) <= u'9')
            ++end;
        const bool isNumbered = end > position;
        if (!QStringView(isNumbered ? u".)" : u"-*+").contains(at(end)) || !isSpace(at(end + 1)))
            return position;
        line.item = isNumbered ? Item::Number : Item::Bullet;
        end += 2;
        const bool hasBox = at(end) == u'[' && at(end + 2) == u']' && at(end + 3) == u' '
                            && QStringView(u" xX").contains(at(end + 1));
        if (hasBox && !isNumbered)
            line.item = at(end + 1) == u' ' ? Item::Task : Item::DoneTask;
        return end;
    }

    void readBlock(SourceLine &line, LineKind previous)
    {
        const qsizetype textStart = skipSpaces(line.indentStart);
        const QStringView indent = m_text.sliced(line.indentStart, textStart - line.indentStart);
        const qsizetype column = indent.size() + 3 * indent.count(u'\t');
        const QStringView text = m_text.sliced(textStart, line.end - textStart);
        const bool ruled = !text.isEmpty() && isRule(text);
        const qsizetype markerEnd = ruled ? textStart : readItem(line, textStart);

        if (line.quotes != std::exchange(m_quotes, line.quotes))
            m_quotedItems.clear();
        QList<OpenItem> &open = line.quotes > 0 ? m_quotedItems : m_items;
        qsizetype depth = open.size();
        while (depth > 0 && column < open[depth - 1].markerColumn + 2)
            --depth;
        if (!text.isEmpty())
            open.resize(depth);
        const qsizetype ownIndent = depth > 0 ? open[depth - 1].textColumn : 0;
        line.lists = int(depth);
        line.itemStart = line.itemEnd = skipSpaces(line.indentStart, ownIndent);
        if (line.item != Item::None) {
            open.append({column, column + markerEnd - textStart});
            line.lists = int(open.size());
            line.itemStart = textStart;
            line.itemEnd = markerEnd + (line.isTask() ? 4 : 0);
        }
        line.contentStart = line.itemEnd;

        const bool isIndentedCode =
            line.item == Item::None && column >= ownIndent + 4
            && (previous == LineKind::Blank || previous == LineKind::Verbatim);
        if (text.isEmpty()) {
            line.kind = LineKind::Blank;
        } else if (m_fence.advance(line.content().in(m_text))) {
            line.kind = LineKind::Fence;
            line.contentStart = skipSpaces(line.contentStart);
        } else if (isIndentedCode || ruled) {
            line.kind = isIndentedCode ? LineKind::Verbatim : LineKind::Rule;
        } else {
            readHeading(line);
        }
    }

    void readHeading(SourceLine &line) const
    {
        constexpr qsizetype deepest = 6;
        const qsizetype start = skipSpaces(line.contentStart, 3);
        const qsizetype level = leadingCount(m_text.sliced(start), u'#');
        line.kind = LineKind::Text;
        if (level == 0 || level > deepest || !isSpace(at(start + level)))
            return;
        line.kind = LineKind::Heading;
        line.level = int(level);
        line.contentStart = start + level + 1;
    }

    const QStringView m_text;
    FenceTracker m_fence;
    qsizetype m_opening = 0;
    int m_quotes = 0;
    QList<OpenItem> m_items;
    QList<OpenItem> m_quotedItems;
};

} // namespace

Source::Source(QString text)
    : m_text(std::move(text))
{
    m_lines.reserve(m_text.count(u'\n') + 1);
    for (qsizetype start = 0; start <= m_text.size(); start = m_lines.last().end + 1) {
        const qsizetype index = m_lines.size();
        m_lines.append(
            {start, start, start, start, start, lineEnd(m_text, start), LineKind::Verbatim});
        m_lines.last().first = m_lines.last().last = index;
    }
    findFrontMatter();
    LineScanner scanner(m_text);
    for (qsizetype index = m_frontMatterLines; index < m_lines.size(); ++index)
        scanner.scan(m_lines, index);
    findTables();
    for (qsizetype index = m_lines.size() - 1; index > 0; --index) {
        if (m_lines[index - 1].first == m_lines[index].first)
            m_lines[index - 1].last = m_lines[index].last;
    }
}

qsizetype Source::indexAt(qsizetype position) const
{
    return std::ranges::upper_bound(m_lines, position, {}, &SourceLine::start) - m_lines.begin()
           - 1;
}

qsizetype Source::bodyStart() const
{
    return m_frontMatterLines < m_lines.size() ? m_lines[m_frontMatterLines].start : m_text.size();
}

QString Source::continuationOf(const SourceLine &line) const
{
    return between(line.start, line.itemStart).toString()
           + QString(line.itemEnd - line.itemStart - (line.isTask() ? 4 : 0), u' ');
}

QList<TextRange> Source::cellsOf(const SourceLine &row) const
{
    QList<TextRange> cells;
    qsizetype start = row.contentStart;
    for (qsizetype i = start; i < row.end; ++i) {
        if (m_text[i] != u'|' || (i > row.start && m_text[i - 1] == u'\\'))
            continue;
        if (start > row.contentStart || !between(start, i).trimmed().isEmpty())
            cells.append(TextRange::between(start, i));
        start = i + 1;
    }
    if (cells.isEmpty() || !between(start, row.end).trimmed().isEmpty())
        cells.append(TextRange::between(start, row.end));
    return cells;
}

QList<TextRange> Source::fieldsOf(const SourceLine &line, qsizetype caret) const
{
    if (line.kind == LineKind::TableRule)
        return {};
    if (line.kind != LineKind::TableRow)
        return {line.content()};
    QList<TextRange> fields = cellsOf(line);
    for (TextRange &field : fields) {
        const TextRange cell = field;
        const QStringView text = cell.in(m_text).trimmed();
        field = {text.isEmpty() ? cell.start + std::min<qsizetype>(cell.length, 1)
                                : text.begin() - m_text.constData(),
                 text.size()};
        if (caret >= cell.start && caret <= cell.end())
            field = TextRange::between(std::min(field.start, caret), std::max(field.end(), caret));
    }
    return fields;
}

TextRange Source::fieldAt(qsizetype position) const
{
    qsizetype index = indexAt(position);
    if (m_lines[index].kind == LineKind::TableRule)
        --index;
    const QList<TextRange> fields = fieldsOf(m_lines[index], position);
    const auto field = std::ranges::lower_bound(fields, position, {}, &TextRange::end);
    return field == fields.end() ? fields.last() : *field;
}

QString Source::languageOf(const SourceLine &line) const
{
    const QStringView fence = m_lines[line.first].content().in(m_text);
    return fence.sliced(leadingCount(fence, fence.front()))
        .trimmed()
        .toString()
        .section(u' ', 0, 0);
}

void Source::findFrontMatter()
{
    const auto isFence = [this](const SourceLine &line) {
        return line.content().in(m_text).trimmed() == u"---";
    };
    if (!isFence(m_lines.first()))
        return;
    if (const auto closing = std::find_if(m_lines.begin() + 1, m_lines.end(), isFence);
        closing != m_lines.end())
        m_frontMatterLines = closing - m_lines.begin() + 1;
}

void Source::findTables()
{
    static const QRegularExpression rule(uR"(\A\s*+\|?(?:\s*+:?-++:?\s*+(?:\||\z))++\s*+\z)"_s);
    const auto isRow = [this](const SourceLine &line, const SourceLine &head) {
        return line.kind == LineKind::Text && line.item == Item::None && line.quotes == head.quotes
               && line.content().in(m_text).contains(u'|');
    };
    for (qsizetype head = 0; head + 1 < m_lines.size(); ++head) {
        const SourceLine &next = m_lines[head + 1];
        if (!isRow(m_lines[head], next) || !isRow(next, next)
            || !next.content().in(m_text).toString().contains(rule))
            continue;
        if (const qsizetype columns = cellsOf(next).size();
            columns != cellsOf(m_lines[head]).size() || columns > limits::tableColumns)
            continue;
        qsizetype row = head;
        for (; row < m_lines.size() && isRow(m_lines[row], next); ++row) {
            m_lines[row].kind = row == head + 1 ? LineKind::TableRule : LineKind::TableRow;
            m_lines[row].first = head;
        }
        head = row - 1;
    }
}

bool isMarkdownFileName(const QString &path)
{
    return path.endsWith(".md"_L1, Qt::CaseInsensitive)
           || path.endsWith(".markdown"_L1, Qt::CaseInsensitive);
}

} // namespace sw::md
