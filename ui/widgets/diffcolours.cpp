#include "ui/widgets/diffcolours.h"

#include "core/base/textrange.h"
#include "ui/widgets/codecolours.h"

#include <QAbstractTextDocumentLayout>
#include <QEvent>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextEdit>

namespace sw::ui {
namespace {

constexpr qsizetype diffSignLength = 2;

/// Any change lays out the whole table, so lines are coloured by the batch, not as each appears.
constexpr int diffLinesAhead = 150;

} // namespace

DiffColours::DiffColours(QTextEdit *view)
    : QObject(view)
    , m_view(view)
    , m_sides{Source{LiveTokens(codeLexer())}, Source{LiveTokens(codeLexer())}}
{
    view->viewport()->installEventFilter(this);
    for (const Source &side : m_sides)
        connect(&side.tokens, &LiveTokens::changed, view->viewport(),
                qOverload<>(&QWidget::update));
}

void DiffColours::setSource(QTextBlock block, int side, int line)
{
    block.setUserState(2 * line + side);
}

void DiffColours::setTexts(const QString &fileName, const QString &before, const QString &after)
{
    m_fileName = fileName;
    m_sides[0].text = before;
    m_sides[1].text = after;
    for (Source &side : m_sides) {
        side.tokens.setCode({});
        side.lineStarts.clear();
        if (fileName.isEmpty() || side.text.size() > CodeLexer::mostCharacters)
            continue;
        for (qsizetype at = 0; at < side.text.size(); at = lineEnd(side.text, at) + 1)
            side.lineStarts.append(at);
    }
}

bool DiffColours::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Paint && !m_fileName.isEmpty()) {
        for (Source &side : m_sides)
            side.tokens.setCode({m_fileName, side.text});
        colourVisibleLines();
    }
    return false;
}

bool DiffColours::colour(const QTextBlock &block) const
{
    if (block.userState() < 0)
        return false;
    const Source &side = m_sides.at(size_t(block.userState() % 2));
    const qsizetype start = side.lineStarts.value(block.userState() / 2, -1);
    const QString shown = block.text().mid(diffSignLength);
    // A line that was shortened, or broken at a lone carriage return, is not where it should be.
    if (start < 0 || !QStringView(side.text).sliced(start).startsWith(shown))
        return false;

    // Only this line's tokens, or the end of the line before would colour the sign.
    const CodeTokens &all = side.tokens.tokens();
    CodeTokens inLine;
    auto token = std::ranges::upper_bound(all, start, {}, &CodeToken::end);
    for (; token != all.end() && token->start < start + shown.size(); ++token) {
        const qint32 from = std::max(token->start, qint32(start));
        inLine.append({from, token->end() - from, token->kind});
    }
    return setCodeColours(block, inLine, start - diffSignLength);
}

void DiffColours::colourVisibleLines()
{
    QTextDocument *document = m_view->document();
    const int top = m_view->verticalScrollBar()->value();
    const int bottom = top + m_view->viewport()->height();
    std::optional<std::pair<int, int>> dirty;
    const auto paint = [&](const QTextBlock &block) {
        if (!colour(block))
            return false;
        const auto [from, to] = dirty.value_or(std::pair(block.position(), 0));
        dirty = {std::min(from, block.position()), std::max(to, block.position() + block.length())};
        return true;
    };

    QList<QTextBlock> visible;
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        if (block.userState() < 0)
            continue;
        const QRectF area = document->documentLayout()->blockBoundingRect(block);
        if (area.bottom() >= top && area.top() <= bottom)
            visible.append(block);
    }
    QSet<int> ahead;
    for (const QTextBlock &block : std::as_const(visible)) {
        if (!paint(block))
            continue;
        for (int distance = -diffLinesAhead; distance <= diffLinesAhead; ++distance)
            ahead.insert(block.blockNumber() + distance);
    }
    for (const int number : std::as_const(ahead))
        paint(document->findBlockByNumber(number));
    if (dirty)
        document->markContentsDirty(dirty->first, dirty->second - dirty->first);
}

} // namespace sw::ui
