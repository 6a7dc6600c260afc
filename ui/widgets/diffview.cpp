#include "ui/widgets/diffview.h"

#include "core/base/textrange.h"
#include "core/base/worddiff.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/diffcolours.h"
#include "ui/widgets/theme.h"

#include <QEvent>
#include <QTextTable>

namespace sw::ui {
namespace {

constexpr qsizetype linesAround = 3;
constexpr qsizetype mostDifferences = 150;
constexpr qsizetype mostCharacters = 200'000;

/// Adds rows to a table of two columns.
class DiffRows final
{
public:
    explicit DiffRows(QTextTable *table)
        : m_table(table)
    {
    }

    bool isFull() const { return m_charactersLeft <= 0; }

    void addHeading(const QString &left, const QString &right)
    {
        QTextCharFormat format;
        format.setFont(smallFont());
        format.setForeground(colors().muted);
        const int row = append();
        cell(row, 0, colors().hover).insertText(left, format);
        cell(row, 1, colors().hover).insertText(right, format);
    }

    void addCommon(const QStringList &lines)
    {
        if (lines.isEmpty())
            return;
        const int row = append();
        for (const int column : {0, 1}) {
            cell(row, column, {}).insertText(shortened("  " + lines.join("\n  ")));
            numberLines(row, column, lines.size());
        }
    }

    void skipCommon(qsizetype count)
    {
        for (int &line : m_nextLine)
            line += int(count);
    }

    void addChanged(QStringView removed, QStringView added)
    {
        const QString before = signedLines(u'−', removed);
        const QString after = signedLines(u'+', added);
        const QList<Difference> words = before.isEmpty() || after.isEmpty()
                                            ? QList<Difference>()
                                            : differingWords(blanked(before), blanked(after));
        const int row = append();
        fill(cell(row, 0, before.isEmpty() ? QColor() : colors().errorSoft), before, words,
             &Difference::before, colors().error);
        fill(cell(row, 1, after.isEmpty() ? QColor() : colors().successSoft), after, words,
             &Difference::after, colors().success);
        numberLines(row, 0, removed.count(u'\n'));
        numberLines(row, 1, added.count(u'\n'));
    }

private:
    void numberLines(int row, int column, qsizetype count)
    {
        int line = m_nextLine[column];
        const QTextTableCell place = m_table->cellAt(row, column);
        for (auto part = place.begin(); !part.atEnd(); ++part)
            DiffColours::setSource(part.currentBlock(), column, line++);
        m_nextLine[column] += int(count);
    }

    int append()
    {
        if (m_rows++ > 0)
            m_table->appendRows(1);
        return m_rows - 1;
    }

    QTextCursor cell(int row, int column, const QColor &background)
    {
        QTextTableCell place = m_table->cellAt(row, column);
        QTextTableCellFormat format;
        format.setBackground(background.isValid() ? QBrush(background) : QBrush());
        place.setFormat(format);
        QTextCursor cursor = place.firstCursorPosition();
        cursor.setCharFormat({});
        return cursor;
    }

    QString shortened(const QString &text)
    {
        const qsizetype room = std::max<qsizetype>(m_charactersLeft, 2000);
        m_charactersLeft -= text.size();
        return abridged(text, room);
    }

    QString signedLines(QChar sign, QStringView lines)
    {
        const QString start = QString(sign) + u' ';
        return lines.isEmpty() ? QString()
                               : shortened(start
                                           + lines.chopped(lines.endsWith(u'\n') ? 1 : 0)
                                                 .toString()
                                                 .replace(u'\n', u'\n' + start));
    }

    /// Replaces the leading signs with spaces, so that the word diff ignores them.
    static QString blanked(QString lines)
    {
        for (qsizetype i = 0; i < lines.size(); i = lineEnd(lines, i) + 1)
            lines[i] = u' ';
        return lines;
    }

    static void fill(QTextCursor cursor, const QString &text, const QList<Difference> &words,
                     TextRange Difference::*side, const QColor &color)
    {
        QTextCharFormat marked;
        marked.setForeground(color);
        marked.setFontWeight(QFont::Bold);
        qsizetype done = 0;
        for (const Difference &word : words) {
            const TextRange range = word.*side;
            cursor.insertText(text.mid(done, range.start - done), {});
            cursor.insertText(range.in(text).toString(), marked);
            done = range.end();
        }
        cursor.insertText(text.mid(done), {});
    }

    QTextTable *m_table;
    int m_rows = 0;
    int m_nextLine[2] = {};
    qsizetype m_charactersLeft = mostCharacters;
};

QStringList linesOf(QStringView text)
{
    return text.isEmpty() ? QStringList()
                          : text.chopped(text.endsWith(u'\n') ? 1 : 0).toString().split(u'\n');
}

} // namespace

DiffView::DiffView()
    : m_colours(new DiffColours(this))
{
    named(this, "diff", tr("Differences"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFrameShape(QFrame::NoFrame);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
}

void DiffView::showDifferences(const Side &before, const Side &after, const QString &fileName)
{
    m_colours->setTexts(fileName, before.text, after.text);
    m_sides = {before, after};
    write();
}

void DiffView::showRemark(const QString &remark)
{
    m_sides.reset();
    m_colours->setTexts({}, {}, {});
    clear();
    document()->setDefaultFont(font());
    textCursor().insertText(remark, {});
}

void DiffView::changeEvent(QEvent *event)
{
    QTextEdit::changeEvent(event);
    if (event->type() == QEvent::StyleChange && m_sides)
        write();
}

void DiffView::write()
{
    const auto &[before, after] = *m_sides;
    clear();
    document()->setDefaultFont(codeFont());
    QTextTableFormat format;
    format.setBorder(0);
    format.setCellSpacing(2);
    format.setCellPadding(4);
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    format.setColumnWidthConstraints(
        QList<QTextLength>(2, QTextLength(QTextLength::PercentageLength, 50)));
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    DiffRows rows(cursor.insertTable(1, 2, format));
    rows.addHeading(before.title, after.title);

    const QList<Difference> differences = differingLines(before.text, after.text);
    qsizetype done = 0;
    qsizetype shown = 0;
    std::pair<qsizetype, qsizetype> lines = {1, 1};
    for (; shown < std::min(differences.size(), mostDifferences) && !rows.isFull(); ++shown) {
        const auto &[removed, added] = differences[shown];
        const QStringList common = linesOf(TextRange::between(done, removed.start).in(before.text));
        const qsizetype trailing = shown == 0 ? 0 : linesAround;
        lines = {lines.first + common.size(), lines.second + common.size()};
        if (common.size() > trailing + linesAround) {
            rows.addCommon(common.first(trailing));
            rows.skipCommon(common.size() - trailing - linesAround);
            rows.addHeading(tr("Line %L1").arg(lines.first - linesAround),
                            tr("Line %L1").arg(lines.second - linesAround));
        }
        rows.addCommon(common.size() > trailing + linesAround ? common.last(linesAround) : common);
        rows.addChanged(removed.in(before.text), added.in(after.text));
        lines = {lines.first + removed.in(before.text).count(u'\n'),
                 lines.second + added.in(after.text).count(u'\n')};
        done = removed.end();
    }
    if (shown < differences.size())
        rows.addHeading(
            tr("Further differences that are not shown: %L1").arg(differences.size() - shown), {});
    else
        rows.addCommon(linesOf(QStringView(before.text).sliced(done)).mid(0, linesAround));
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

} // namespace sw::ui
