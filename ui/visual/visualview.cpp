#include "ui/visual/visualview.h"

#include "ui/documents/skilldocument.h"
#include "ui/visual/linepainter.h"
#include "ui/visual/skillcard.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/textedit.h"
#include "ui/widgets/theme.h"

#include <QAccessible>
#include <QApplication>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>
#include <QWheelEvent>

namespace sw::ui {

namespace {

constexpr PageAnchor pageTop{0, -padding};
/// The scroll bar counts lines, in this many steps each.
constexpr int stepsInLine = 16;

QList<TextRange> rangesOf(const QList<QTextCursor> &cursors)
{
    QList<TextRange> ranges;
    std::ranges::transform(cursors, std::back_inserter(ranges), rangeOf);
    return ranges;
}

} // namespace

VisualView::VisualView()
    : m_caret(&m_blank)
    , m_page(m_embeds)
    , m_top(pageTop)
    , m_card(new SkillCard(viewport()))
    , m_settle(0ms, [this] { scrollTo(m_top); })
{
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that comes and goes would change the wrapping, and with it the need for the bar.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(stepsInLine);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    m_card->hide();
    m_blink.callOnTimeout(this, [this] {
        m_showsCaret = !m_showsCaret;
        viewport()->update(caretRectAt(m_caret.position()).toAlignedRect().adjusted(-1, 0, 1, 0));
    });
    connect(m_card, &SkillCard::formRequested, this, &VisualView::formRequested);
    connect(&m_embeds, &Embeds::arrived, &m_settle, &Delay::startIfIdle);
}

void VisualView::showFile(FileDocument *file)
{
    if (m_file) {
        m_file->setLastPlace({m_caret.position(), firstVisibleLine()});
        m_file->disconnect(this);
        m_file->textDocument()->disconnect(this);
    }
    m_file = file;
    QTextDocument *document = file ? file->textDocument() : &m_blank;
    m_embeds.setFile(file);
    m_problems.clear();
    m_matches.clear();
    m_preedit.clear();
    m_isStale = true;
    m_lineCount = document->blockCount();
    m_caret = QTextCursor(document);
    const FileDocument::Place place = file ? file->lastPlace() : FileDocument::Place();
    const qsizetype position =
        std::clamp<qsizetype>(place.position, source().bodyStart(), source().text().size());
    const TextRange field = source().fieldAt(position);
    m_caret.setPosition(int(std::clamp(position, field.start, field.end())));
    if (file) {
        connect(document, &QTextDocument::contentsChange, this, &VisualView::followText);
        connect(file, &FileDocument::marginChanged, this, [this] { viewport()->update(); });
    }
    if (const auto *skill = qobject_cast<SkillDocument *>(file))
        connect(skill, &SkillDocument::parsed, this, &VisualView::showCard);
    m_top = place.topLine > 1 ? PageAnchor{place.topLine - 1} : pageTop;
    showCard();
    scrollTo(m_top);
    emit caretMoved();
}

void VisualView::setCaret(const QTextCursor &cursor)
{
    m_caret = cursor;
    // The caret rests only where text can be typed, but a match may end within a marker.
    const TextRange field = source().fieldAt(cursor.position());
    if (!cursor.hasSelection())
        m_caret.setPosition(
            int(std::clamp<qsizetype>(cursor.position(), field.start, field.end())));
    scrollToCaret();
    restartBlinking();
    updateMicroFocus();
    if (QAccessible::isActive()) {
        QAccessibleTextSelectionEvent selected(this, m_caret.anchor(), m_caret.position());
        QAccessibleTextCursorEvent moved(this, m_caret.position());
        QAccessible::updateAccessibility(m_caret.hasSelection() ? &selected : &moved);
    }
    emit caretMoved();
}

void VisualView::goToLine(int line)
{
    const qsizetype index = std::clamp<qsizetype>(line - 1, 0, source().lines().size() - 1);
    select({source().lines()[index].contentStart, 0});
    scrollTo(page().moved({index}, -viewport()->height() / 3.0));
    setFocus();
}

void VisualView::setZoom(qreal factor)
{
    VisualStyle style = m_page.style();
    style.zoom = factor;
    m_page.setStyle(style);
    scrollTo(m_top);
}

void VisualView::markProblems(const Findings &findings)
{
    m_problems.clear();
    for (const Finding &finding : findings)
        m_problems.append(cursorOn(m_caret.document(), finding.range));
    viewport()->update();
}

void VisualView::markMatches(const QList<TextRange> &matches)
{
    m_matches.clear();
    for (const TextRange match : matches)
        m_matches.append(cursorOn(m_caret.document(), match));
    viewport()->update();
}

void VisualView::setValues(const QHash<QString, QString> &values)
{
    VisualStyle style = m_page.style();
    if (std::exchange(style.values, values) == values)
        return;
    m_page.setStyle(style);
    m_settle.startIfIdle();
}

void VisualView::setSpelling(const std::shared_ptr<md::Spelling> &spelling)
{
    VisualStyle style = m_page.style();
    style.spelling = spelling;
    m_page.setStyle(style);
    viewport()->update();
}

PageLayout &VisualView::page() const
{
    if (std::exchange(m_isStale, false))
        m_page.setText(m_file ? m_file->text() : QString());
    m_page.setWidth(viewport()->width());
    if (!m_areMarkersFrozen)
        m_page.setCaret({m_caret.position(), m_caret.anchor(), m_preedit});
    return m_page;
}

QList<LineBox> VisualView::visibleBoxes() const
{
    return page().boxesFrom(m_top, viewport()->height());
}

QRectF VisualView::caretRectAt(qsizetype position) const
{
    const QList<LineBox> boxes = visibleBoxes();
    const auto box = std::ranges::find(boxes, source().indexAt(position), &LineBox::index);
    const PlacedField *field = box == boxes.end() ? nullptr : box->fieldAt(position);
    return field
               ? field->caretRect(position, position == m_caret.position() ? m_preeditPosition : 0)
               : QRectF();
}

qsizetype VisualView::positionAt(QPointF point) const
{
    const PageAnchor anchor = page().moved(m_top, point.y());
    for (qsizetype index = anchor.line; index < source().lines().size(); ++index) {
        const LineBox box = page().boxOf(index, index == anchor.line ? -anchor.offset : 0);
        if (const PlacedField *field = box.fieldNear(point.x()))
            return field->positionAt({point.x(), 0});
    }
    return source().text().size();
}

void VisualView::setPreedit(const QString &text, int position)
{
    m_preedit = text;
    m_preeditPosition = position;
    setCaret(m_caret);
}

void VisualView::freezeMarkers(bool freezes)
{
    m_areMarkersFrozen = freezes;
    m_settle.startIfIdle();
}

void VisualView::scrollBy(qreal distance)
{
    scrollTo(page().moved(m_top, distance));
}

void VisualView::paintEvent(QPaintEvent *event)
{
    QPainter painter(viewport());
    painter.fillRect(event->rect(), colors().surface);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const TextMarks marks{selection(), hasFocus() ? m_caret.position() : -1, rangesOf(m_matches),
                          rangesOf(m_problems)};
    const QList<LineBox> boxes = visibleBoxes();
    for (const LineBox &box : boxes) {
        if (box.area.top() > event->rect().bottom() + gap
            || box.area.bottom() < event->rect().top() - gap)
            continue;
        paintLine(painter, page(), box, marks);
        if (m_file)
            paintLineChange(painter, {page().left() - 14, box.area.top(), 3, box.area.height()},
                            *m_file, int(box.index));
    }
    m_annotations->begin(m_file);
    for (const LineBox &box : boxes)
        m_annotations->paintLine(painter, int(box.index),
                                 {QPointF(page().left() - 9, box.area.top()),
                                  QPointF(page().right(), box.area.bottom())});
    if (m_showsCaret && hasFocus())
        painter.fillRect(caretRectAt(m_caret.position()).toRect().adjusted(0, 2, 0, -2),
                         colors().text);
}

void VisualView::resizeEvent(QResizeEvent *)
{
    showCard();
    scrollTo(m_top);
}

void VisualView::wheelEvent(QWheelEvent *event)
{
    constexpr qreal degreesInNotch = 120;
    const qreal notch = QApplication::wheelScrollLines() * page().style().scaled(20);
    scrollBy(event->pixelDelta().isNull()
                 ? -std::round(event->angleDelta().y() / degreesInNotch * notch)
                 : -event->pixelDelta().y());
}

void VisualView::changeEvent(QEvent *event)
{
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::StyleChange)
        m_page.setStyle(m_page.style());
}

void VisualView::focusInEvent(QFocusEvent *)
{
    restartBlinking();
}

void VisualView::focusOutEvent(QFocusEvent *)
{
    m_blink.stop();
    viewport()->update();
}

void VisualView::scrollContentsBy(int, int)
{
    if (m_isSettingScrollBar)
        return;
    const int value = verticalScrollBar()->value();
    const qsizetype line = std::min<qsizetype>(value / stepsInLine, source().lines().size() - 1);
    const qreal offset =
        std::round(page().boxOf(line).area.height() * (value % stepsInLine) / stepsInLine);
    if (value == verticalScrollBar()->maximum())
        scrollTo({source().lines().size() - 1});
    else
        scrollTo(value == 0 ? pageTop : PageAnchor{line, offset});
}

void VisualView::followText(int position, int removed, int added)
{
    const QTextDocument &document = *m_caret.document();
    if (QAccessible::isActive() && !m_isStale) {
        QAccessibleTextUpdateEvent event(this, position,
                                         m_page.source().text().mid(position, removed),
                                         exactText(document).mid(position, added));
        QAccessible::updateAccessibility(&event);
    }
    // An edit above, from another view, leaves the same text at the top.
    const int moreLines = document.blockCount() - std::exchange(m_lineCount, document.blockCount());
    if (const int edited = document.findBlock(position).blockNumber(); edited < m_top.line)
        m_top.line = std::max<qsizetype>(m_top.line + moreLines, edited);
    m_isStale = true;
    m_settle.startIfIdle();
}

void VisualView::showCard()
{
    const auto *skill = qobject_cast<SkillDocument *>(m_file);
    if (skill && m_card->showSkill(skill->skill()))
        m_settle.startIfIdle();
    const int width = int(page().right() - page().left());
    m_card->resize(width, m_card->heightForWidth(width));
    m_page.setCardHeight(skill ? m_card->height() + 4 : 0);
}

void VisualView::scrollTo(PageAnchor anchor)
{
    m_settle.stop();
    PageLayout &layout = page();
    const qsizetype last = source().lines().size() - 1;
    const PageAnchor end =
        std::max(pageTop, layout.moved({last}, layout.boxOf(last).area.height() + 4 * padding
                                                   - viewport()->height()));
    const qsizetype before =
        std::exchange(m_top, std::clamp(layout.moved(anchor, 0), pageTop, end)).line;

    const auto valueOf = [&](PageAnchor place) {
        const qreal share =
            std::max(place.offset, 0.0) / std::max(layout.boxOf(place.line).area.height(), 1.0);
        return place == pageTop ? 0 : std::max(1, int((qreal(place.line) + share) * stepsInLine));
    };
    const QScopedValueRollback isSetting(m_isSettingScrollBar, true);
    QScrollBar *bar = verticalScrollBar();
    bar->setRange(0, valueOf(end));
    bar->setPageStep(int(last + 1 - end.line) * stepsInLine);
    if (!bar->isSliderDown())
        bar->setValue(valueOf(m_top));
    m_card->setVisible(layout.showsCard() && m_top.line == 0);
    m_card->move(int(layout.left()), -int(m_top.offset));
    viewport()->update();
    if (m_top.line != before)
        emit scrolled();
}

void VisualView::scrollToCaret()
{
    const LineBox box = page().boxOf(source().indexAt(m_caret.position()));
    const PlacedField *field = box.fieldAt(m_caret.position());
    const QRectF rect = field ? field->caretRect(m_caret.position()) : box.area;
    const qreal margin = m_areMarkersFrozen ? 0 : gap;
    const PageAnchor latest = page().moved({box.index}, rect.top() - margin);
    const PageAnchor earliest =
        page().moved({box.index}, rect.bottom() + margin - viewport()->height());
    scrollTo(std::min(std::max(m_top, earliest), latest));
}

void VisualView::restartBlinking()
{
    m_showsCaret = true;
    if (const int period = QApplication::cursorFlashTime() / 2; period > 0 && hasFocus())
        m_blink.start(period);
    viewport()->update();
}

} // namespace sw::ui
