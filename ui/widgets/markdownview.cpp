#include "ui/widgets/markdownview.h"

#include "core/base/markdownpieces.h"
#include "core/base/worddiff.h"
#include "core/skill/lines.h"
#include "ui/widgets/fencecolours.h"
#include "ui/widgets/markdownimages.h"
#include "ui/widgets/markdownwriter.h"
#include "ui/widgets/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QClipboard>
#include <QDesktopServices>
#include <QElapsedTimer>
#include <QGuiApplication>
#include <QMetaMethod>
#include <QMimeData>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextDocumentFragment>
#include <QToolTip>

#include <numeric>

namespace sw::ui {
namespace {

using Kind = MarkdownNode::Kind;

MarkdownNode literalParagraph(const QString &text)
{
    return {Kind::Paragraph, {}, 0, {{Kind::Text, text}}};
}

QList<MarkdownNode> parseOrQuote(const QString &markdown)
{
    const Result<QList<MarkdownNode>> blocks = parseMarkdown(markdown);
    return blocks ? *blocks
                  : QList{literalParagraph(blocks.error().message), {Kind::CodeBlock, markdown}};
}

/// Blocks that did not change take the old ones' contents. The GUI thread then compares them at a
/// glance, and has nothing of theirs to free.
QList<MarkdownNode> sharingUnchanged(QList<MarkdownNode> blocks, const QList<MarkdownNode> &old)
{
    for (qsizetype i = 0; i < blocks.size(); ++i) {
        for (const qsizetype j : {i, i + old.size() - blocks.size()}) {
            if (j >= 0 && j < old.size() && blocks[i] == old[j]) {
                blocks[i].children = old[j].children;
                break;
            }
        }
    }
    return blocks;
}

QList<MarkdownNode> splitAtFences(const QString &text)
{
    QList<MarkdownNode> blocks;
    QString pending;
    const auto flush = [&](bool isCode) {
        const QString content = trimBlankLines(pending);
        pending.clear();
        if (!content.isEmpty())
            blocks.append(isCode ? MarkdownNode{Kind::CodeBlock, content}
                                 : literalParagraph(content));
    };
    FenceTracker fence;
    for (const Line &line : splitLines(text)) {
        const bool wasOpen = fence.isOpen();
        fence.advance(line.text);
        if (fence.isOpen() != wasOpen)
            flush(wasOpen);
        else
            pending.append(line.text).append(u'\n');
    }
    flush(fence.isOpen());
    return inPieces(blocks);
}

Decoration decorationOf(const QTextBlock &block)
{
    return Decoration(block.blockFormat().intProperty(decorationProperty));
}

bool joins(const QTextBlock &block, int side)
{
    return block.blockFormat().boolProperty(side);
}

} // namespace

MarkdownView::MarkdownView()
    : m_nextSlice(0ms, [this] { writeSlice(); })
    , m_parse(std::bind_front(&MarkdownView::showBlocks, this))
    , m_fenceColours(new FenceColours(this))
{
    setOpenLinks(false);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl &url) {
        static const QStringList safeSchemes = {"http", "https", "mailto"};
        if (safeSchemes.contains(url.scheme()))
            QDesktopServices::openUrl(url);
        else
            emit localLinkClicked(url.toString(QUrl::FullyEncoded));
    });
    setUndoRedoEnabled(false);
    document()->setDocumentMargin(codePadding + 1); // Code boxes extend beyond their text.
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    setTabStopDistance(4 * QFontMetricsF(codeFont()).horizontalAdvance(u' '));

    // A document always has a first block. Ours stays empty and takes no room.
    QTextBlockFormat flat;
    flat.setLineHeight(0, QTextBlockFormat::FixedHeight);
    QTextCursor(document()).setBlockFormat(flat);
}

void MarkdownView::setSourceText(const QString &markdown, const QString &reference)
{
    m_parse.start([markdown, reference, old = m_wanted] {
        QList<MarkdownNode> blocks = parseOrQuote(markdown);
        if (!reference.isEmpty())
            blocks = withDifferencesMarked(blocks, parseOrQuote(reference));
        return sharingUnchanged(inPieces(blocks), old);
    });
}

void MarkdownView::setLiteralText(const QString &text)
{
    m_parse.discard();
    replaceBlocks(0, m_blocks.size(), {});
    showBlocks(splitAtFences(text));
}

void MarkdownView::scrollToLine(int line)
{
    const auto next =
        std::ranges::upper_bound(std::as_const(m_blocks), line, {}, &MarkdownNode::line);
    const qsizetype index = next - m_blocks.cbegin() - 1;
    if (index < 0 || line <= 1) {
        verticalScrollBar()->setValue(0);
        return;
    }
    const int start = std::reduce(m_lengths.cbegin(), m_lengths.cbegin() + index);
    const auto areaAt = [this](int position) {
        return document()->documentLayout()->blockBoundingRect(document()->findBlock(position));
    };
    // Within a long list or code block, assume that all lines have the same height.
    const qreal top = areaAt(start + 1).top();
    const qreal height = areaAt(start + m_lengths[index]).bottom() - top;
    const int lines = next == m_blocks.cend() ? qCeil(height / fontMetrics().lineSpacing())
                                              : next->line - m_blocks[index].line;
    verticalScrollBar()->setValue(
        qRound(top + height * (line - m_blocks[index].line) / std::max(lines, 1)));
}

void MarkdownView::fitHeightToText()
{
    const auto fit = [this] {
        const bool scrollsSideways = horizontalScrollBar()->maximum() > 0;
        const int textHeight = m_blocks.isEmpty() ? 0 : qCeil(document()->size().height());
        // Added here, not as a document margin, since changing that lays out the whole document
        // again.
        const int endOfBox =
            decorationOf(document()->lastBlock()) == Decoration::Code ? codePadding : 0;
        setFixedHeight(textHeight + endOfBox
                       + (scrollsSideways ? horizontalScrollBar()->sizeHint().height() : 0));
    };
    document()->setDocumentMargin(1);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::ClickFocus);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            fit);
    connect(horizontalScrollBar(), &QScrollBar::rangeChanged, this, fit);
    fit();
}

void MarkdownView::paintEvent(QPaintEvent *event)
{
    {
        QPainter painter(viewport());
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(-horizontalScrollBar()->value(), -verticalScrollBar()->value());
        // A code box extends beyond its text, so a block just outside the area may show in it.
        const int bottom = event->rect().bottom() + verticalScrollBar()->value() + 2 * codePadding;
        QTextBlock block =
            blockAbove(event->rect().top() + verticalScrollBar()->value() - 2 * codePadding);
        for (; block.isValid(); block = block.next()) {
            if (document()->documentLayout()->blockBoundingRect(block).top() > bottom)
                break;
            m_fenceColours->colour(block);
            paintDecoration(painter, block);
        }
    }
    QTextBrowser::paintEvent(event);
}

bool MarkdownView::viewportEvent(QEvent *event)
{
    const auto *mouse = dynamic_cast<QMouseEvent *>(event);
    const QTextBlock code = mouse ? codeToCopyAt(mouse->pos()) : QTextBlock();
    if (event->type() == QEvent::MouseButtonPress && code.isValid()
        && mouse->button() == Qt::LeftButton) {
        QGuiApplication::clipboard()->setText(codeFrom(code));
        QToolTip::showText(mouse->globalPosition().toPoint(), tr("Copied"), this);
        return true;
    }
    return QTextBrowser::viewportEvent(event);
}

void MarkdownView::changeEvent(QEvent *event)
{
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::StyleChange) {
        replaceBlocks(0, m_blocks.size(), {});
        showBlocks(m_wanted);
    }
}

QMimeData *MarkdownView::createMimeDataFromSelection() const
{
    // Plain text only: the lines of a code block are not paragraphs to other programs.
    QString text = textCursor().selection().toPlainText();
    auto *data = new QMimeData;
    data->setText(textCursor().selectionStart() == 0 ? text.remove(0, 1) : text);
    return data;
}

void MarkdownView::showBlocks(const QList<MarkdownNode> &blocks)
{
    m_wanted = blocks;
    if (!m_givenTargets.isEmpty())
        numberImages(m_wanted, m_givenTargets);
    m_head = 0;
    m_tail =
        std::mismatch(m_blocks.crbegin(), m_blocks.crend(), m_wanted.crbegin(), m_wanted.crend())
            .first
        - m_blocks.crbegin();
    if (!m_nextSlice.isActive())
        writeSlice();
    // The search takes as long as the text, so a view that is served no images is spared it.
    if (!isSignalConnected(QMetaMethod::fromSignal(&MarkdownView::imageTargetsChanged)))
        return;
    if (const QStringList targets = imageTargetsIn(m_wanted); targets != m_imageTargets) {
        m_imageTargets = targets;
        emit imageTargetsChanged();
    }
}

QStringList MarkdownView::imageTargets() const
{
    return imageTargetsIn(m_wanted);
}

void MarkdownView::setImage(const QString &target, const QImage &image)
{
    if (const qsizetype index = m_givenTargets.indexOf(target); index >= 0) {
        m_givenTargets.removeAt(index);
        m_givenImages.removeAt(index);
    }
    if (!image.isNull()) {
        m_givenTargets.append(target);
        m_givenImages.append(image);
    }
    fitImages();
    numberImages(m_wanted, m_givenTargets);
    showBlocks(m_wanted);
}

void MarkdownView::resizeEvent(QResizeEvent *event)
{
    QTextBrowser::resizeEvent(event);
    if (!m_givenImages.isEmpty() && viewport()->width() != m_imageRoom)
        fitImages();
}

void MarkdownView::fitImages()
{
    m_imageRoom = viewport()->width();
    setImageResources(*document(), m_givenImages, m_imageRoom, devicePixelRatio());
}

/// Applies a few milliseconds' worth of changes, and schedules the rest.
void MarkdownView::writeSlice()
{
    constexpr int stepsPerSlice = 18;
    constexpr qsizetype removalsPerStep = 16;
    QElapsedTimer clock;
    clock.start();
    const auto leftIn = [this](const QList<MarkdownNode> &blocks) {
        return blocks.size() - m_tail - m_head;
    };
    const auto isInPlace = [&] {
        return leftIn(m_blocks) > 0 && leftIn(m_wanted) > 0
               && m_blocks.at(m_head) == m_wanted.at(m_head);
    };
    while (isInPlace())
        ++m_head;

    QTextCursor wholeSlice(document());
    wholeSlice.beginEditBlock();
    for (int step = 0; step < stepsPerSlice && leftIn(m_blocks) + leftIn(m_wanted) > 0; ++step) {
        const qsizetype added = std::min<qsizetype>(leftIn(m_wanted), 1);
        if (!isInPlace())
            replaceBlocks(m_head, std::min(leftIn(m_blocks), added > 0 ? 1 : removalsPerStep),
                          m_wanted.mid(m_head, added));
        m_head += added;
    }
    wholeSlice.endEditBlock();
    viewport()->update();

    if (m_head + m_tail == m_wanted.size() && m_blocks.size() == m_wanted.size()) {
        m_blocks = m_wanted; // Takes the new line numbers, which operator== ignores.
        m_nextSlice.stop();
        if (!m_parse.isBusy())
            emit settled();
    } else {
        m_nextSlice.start();
    }
    m_renderTime = std::chrono::milliseconds(clock.elapsed());
}

void MarkdownView::replaceBlocks(qsizetype first, qsizetype count,
                                 const QList<MarkdownNode> &blocks)
{
    const int start = std::reduce(m_lengths.cbegin(), m_lengths.cbegin() + first);
    const int end = std::reduce(m_lengths.cbegin(), m_lengths.cbegin() + first + count);

    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.setPosition(start);
    // Removing what follows an empty block takes that block's format with it.
    const QTextBlockFormat formatBefore = cursor.blockFormat();
    cursor.setPosition(end, QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
    if (cursor.blockFormat() != formatBefore)
        cursor.setBlockFormat(formatBefore);

    MarkdownWriter writer(cursor);
    m_lengths.remove(first, count);
    m_blocks.remove(first, count);
    int position = start;
    for (const MarkdownNode &block : blocks) {
        const int blockEnd = writer.write(block);
        m_lengths.insert(first, blockEnd - position);
        position = blockEnd;
        m_blocks.insert(first++, block);
    }
    cursor.endEditBlock();
}

/// A binary search, since the document's own hit test is linear.
QTextBlock MarkdownView::blockAbove(int y) const
{
    int low = 0;
    for (int high = document()->blockCount(); high - low > 1;) {
        const int middle = std::midpoint(low, high);
        const QRectF area =
            document()->documentLayout()->blockBoundingRect(document()->findBlockByNumber(middle));
        if (area.top() <= y)
            low = middle;
        else
            high = middle;
    }
    return document()->findBlockByNumber(low);
}

/// In the document's coordinates. Empty unless `block` starts a code block.
QRect MarkdownView::copyButtonOf(const QTextBlock &block) const
{
    if (decorationOf(block) != Decoration::Code || joins(block, joinsPreviousProperty))
        return {};
    const int right =
        viewport()->width() - qRound(document()->documentMargin()) - codePadding / 2 - 2;
    return {right - copyButtonSize,
            qRound(document()->documentLayout()->blockBoundingRect(block).top()), copyButtonSize,
            copyButtonSize};
}

/// The code block whose copy button is at that point of the viewport; else an invalid block.
QTextBlock MarkdownView::codeToCopyAt(QPoint point) const
{
    point += QPoint(horizontalScrollBar()->value(), verticalScrollBar()->value());
    const QTextBlock block = blockAbove(point.y() + codePadding);
    const QRect button = copyButtonOf(block);
    return !button.isEmpty() && button.adjusted(-4, -4, 4, 4).contains(point) ? block
                                                                              : QTextBlock();
}

void MarkdownView::paintCodeBox(QPainter &painter, const QTextBlock &block,
                                const QRectF &area) const
{
    // Clip off the rounded corners where this piece joins its neighbour.
    const QRectF box = area.adjusted(0.5 - codePadding, 0.5 - codePadding, -0.5, codePadding - 0.5);
    QRectF shown = box.adjusted(-1, -1, 1, 1);
    if (joins(block, joinsPreviousProperty))
        shown.setTop(area.top() - 3);
    if (joins(block, joinsNextProperty))
        shown.setBottom(area.bottom() + 1);
    painter.save();
    painter.setClipRect(shown);
    painter.setPen(colors().line);
    painter.setBrush(colors().code);
    painter.drawRoundedRect(box, 6, 6);
    painter.restore();
    if (const QRect button = copyButtonOf(block); !button.isEmpty())
        icon("copy").paint(&painter, button);
}

void MarkdownView::paintDecoration(QPainter &painter, const QTextBlock &block) const
{
    QRectF area = document()->documentLayout()->blockBoundingRect(block);
    area.setLeft(document()->documentMargin() + block.blockFormat().leftMargin());
    area.setRight(viewport()->width() - document()->documentMargin());

    switch (decorationOf(block)) {
    case Decoration::Code:
        paintCodeBox(painter, block, area);
        break;
    case Decoration::Quote:
        painter.fillRect(QRectF(area.left() - 12, area.top() - 2, 3, area.height() + 6),
                         colors().border);
        break;
    case Decoration::Rule:
        painter.fillRect(QRectF(area.left(), qRound(area.center().y()), area.width(), 1),
                         colors().line);
        break;
    case Decoration::None:
        break;
    }
}

} // namespace sw::ui
