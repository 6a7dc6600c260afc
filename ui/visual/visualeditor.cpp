#include "ui/visual/visualeditor.h"

#include "core/markdown/lists.h"
#include "ui/visual/linepainter.h"
#include "ui/visual/visualaccessible.h"
#include "ui/widgets/controls.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMimeData>
#include <QToolTip>

// The mouse and the context menu. The keyboard is in visualkeys.cpp.
namespace sw::ui {

namespace {

constexpr auto linkKinds = {md::Span::Kind::Link, md::Span::Kind::Image};

bool canBePasted(const QMimeData &data)
{
    return data.hasText() || data.hasHtml() || data.hasImage() || data.hasUrls();
}

} // namespace

VisualEditor::VisualEditor()
{
    installVisualAccessibility();
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_InputMethodEnabled);
    setInputMethodHints(Qt::ImhMultiLine);
    setAcceptDrops(true);
    viewport()->setMouseTracking(true);
    viewport()->setCursor(Qt::IBeamCursor);
    m_dragScroll.setInterval(40);
    m_dragScroll.callOnTimeout(this, [this] { moveTo(positionAt(m_dragPoint), true); });
}

bool VisualEditor::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return VisualView::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QString text;
    if (const std::optional<md::Span> link = spanAt(help->pos(), linkKinds))
        text = tr("%1\nCtrl+click opens it").arg(abridged(link->target, 200));
    else if (spanAt(help->pos(), {md::Span::Kind::Placeholder}))
        text = tr("A parameter. Double-click to try another value");
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainToolTip(text), viewport());
    return true;
}

void VisualEditor::mousePressEvent(QMouseEvent *event)
{
    if (!preedit().isEmpty())
        QApplication::inputMethod()->commit();
    m_goalX.reset();
    const QPointF point = event->position();
    const qsizetype position = positionAt(point);
    const std::optional<md::Span> link = spanAt(point, linkKinds);
    if (event->button() == Qt::MiddleButton) {
        moveTo(position, false);
        if (const QMimeData *data = QApplication::clipboard()->mimeData(QClipboard::Selection))
            paste(*data, true);
    } else if (event->button() != Qt::LeftButton) {
        if (position < selection().start || position > selection().end())
            moveTo(position, false);
    } else if (link && event->modifiers().testFlag(Qt::ControlModifier)) {
        emit linkActivated(link->target);
    } else if (const md::SourceLine *task = taskAt(point)) {
        apply(md::toggleTask(source(), *task, {task->contentStart, 0}));
    } else if (!std::exchange(m_tripleClick, QDeadlineTimer()).hasExpired()
               && position >= selection().start && position <= selection().end()) {
        select(source().fieldAt(position));
    } else {
        freezeMarkers(true);
        m_dragPoint = point;
        moveTo(position, event->modifiers().testFlag(Qt::ShiftModifier));
    }
}

void VisualEditor::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF point = event->position();
    if (!event->buttons().testFlag(Qt::LeftButton) || m_dragPoint.isNull()) {
        const bool isLink =
            event->modifiers().testFlag(Qt::ControlModifier) && spanAt(point, linkKinds);
        viewport()->setCursor(isLink || taskAt(point) ? Qt::PointingHandCursor : Qt::IBeamCursor);
        return;
    }
    m_dragPoint = point;
    moveTo(positionAt(point), true);
    if (point.y() >= 0 && point.y() <= viewport()->height())
        m_dragScroll.stop();
    else if (!m_dragScroll.isActive())
        m_dragScroll.start();
}

void VisualEditor::mouseReleaseEvent(QMouseEvent *)
{
    m_dragScroll.stop();
    m_dragPoint = {};
    freezeMarkers(false);
    if (QClipboard *clipboard = QApplication::clipboard();
        clipboard->supportsSelection() && caret().hasSelection())
        clipboard->setMimeData(selectionData(), QClipboard::Selection);
}

/// The first click has placed the caret, and may have moved the text by showing markers.
void VisualEditor::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton || taskAt(event->position())) {
        mousePressEvent(event);
    } else if (spanAt(event->position(), {md::Span::Kind::Placeholder})) {
        emit valuesRequested();
    } else {
        QTextCursor word = caret();
        word.select(QTextCursor::WordUnderCursor);
        setCaret(word);
        m_tripleClick.setRemainingTime(QApplication::doubleClickInterval());
    }
}

void VisualEditor::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu *menu = makePopupMenu(this);
    addSpellingActions(*menu);
    const auto addKey = [&](const QString &text, QKeyCombination keys, bool isEnabled) {
        menu->addAction(text, this,
                        [this, keys] {
                            runStandardKey(
                                QKeyEvent(QEvent::KeyPress, keys.key(), keys.keyboardModifiers()));
                        })
            ->setEnabled(isEnabled);
    };
    addKey(tr("Cut"), QKeySequence(QKeySequence::Cut)[0], caret().hasSelection() && takesEdits());
    addKey(tr("Copy"), QKeySequence(QKeySequence::Copy)[0], caret().hasSelection());
    addKey(tr("Paste"), QKeySequence(QKeySequence::Paste)[0], takesEdits());
    addKey(tr("Paste as Plain Text"), Qt::CTRL | Qt::SHIFT | Qt::Key_V, takesEdits());
    menu->addSeparator();
    emit contextMenuOpening(*menu);
    const bool isByMouse = event->reason() == QContextMenuEvent::Mouse;
    menu->popup(isByMouse ? event->globalPos()
                          : viewport()->mapToGlobal(
                                caretRectAt(caret().position()).bottomLeft().toPoint()));
}

void VisualEditor::dragEnterEvent(QDragEnterEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(takesEdits() && canBePasted(*event->mimeData()));
}

void VisualEditor::dragMoveEvent(QDragMoveEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void VisualEditor::dropEvent(QDropEvent *event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    moveTo(positionAt(event->position()), false);
    paste(*event->mimeData());
    setFocus();
}

std::optional<md::Span> VisualEditor::spanAt(QPointF point,
                                             std::initializer_list<md::Span::Kind> kinds) const
{
    for (const LineBox &box : visibleBoxes()) {
        const PlacedField *field = box.area.contains(point) ? box.fieldNear(point.x()) : nullptr;
        for (const md::Span &span : field ? field->layout->spans() : QList<md::Span>()) {
            const auto holdsPoint = [&](const QRectF &rect) {
                return rect.contains(point - field->origin);
            };
            if (std::ranges::count(kinds, span.kind) > 0
                && std::ranges::any_of(field->layout->rectsOf(span.whole), holdsPoint))
                return span;
        }
    }
    return {};
}

const md::SourceLine *VisualEditor::taskAt(QPointF point) const
{
    for (const LineBox &box : visibleBoxes()) {
        if (const md::SourceLine &line = source().lines()[box.index];
            line.isTask() && itemMarkerRect(page(), box).contains(point))
            return &line;
    }
    return nullptr;
}

void VisualEditor::addSpellingActions(QMenu &menu)
{
    const std::shared_ptr<md::Spelling> spelling = page().style().spelling;
    const qsizetype position = caret().position();
    const TextRange field = source().fieldAt(position);
    if (!spelling || !takesEdits())
        return;
    for (TextRange fault : spelling->faultsIn(field.in(source().text()).toString())) {
        fault.start += field.start;
        if (position < fault.start || position > fault.end())
            continue;
        const QString word = fault.in(source().text()).toString();
        for (const QString &suggestion : spelling->suggestionsFor(word).mid(0, 5))
            menu.addAction(plainCaption(suggestion), this,
                           [=, this] { apply(md::Change::replace(fault, suggestion)); });
        menu.addAction(tr("Add “%1” to the Dictionary").arg(word), this, [=, this] {
            if (!spelling->learn(word))
                emit failed(tr("The word could not be stored for the next start."));
            setSpelling(spelling);
        });
        menu.addSeparator();
    }
}

} // namespace sw::ui
