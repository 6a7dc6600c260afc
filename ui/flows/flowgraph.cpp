#include "ui/flows/flowgraph.h"

#include "core/flow/flowedits.h"
#include "ui/flows/stepcard.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace sw::ui {
namespace {

void drawArrow(QPainter &painter, const QPainterPath &path, const QPen &pen)
{
    painter.strokePath(path, pen);
    painter.save();
    painter.translate(path.currentPosition());
    painter.rotate(-path.angleAtPercent(0.995));
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF({{1, 0}, {-7, -4}, {-7, 4}}));
    painter.restore();
}

} // namespace

FlowGraph::FlowGraph()
{
    named(this, "flowGraph", tr("The flow's steps"));
    setFocusPolicy(Qt::ClickFocus);
}

void FlowGraph::showFlow(const Flow &flow, const QList<FlowProblem> &problems)
{
    m_flow = flow;
    m_problems = problems;
    m_selectedEdge = -1;
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    QStringList ids = {messageSource, answerTarget};
    for (const FlowStep &step : flow.steps)
        ids.append(step.id);
    for (const QString &id : m_cards.keys()) {
        if (!ids.contains(id)) {
            m_cards[id]->hide();
            m_cards.take(id)->deleteLater();
        }
    }
    for (const QString &id : std::as_const(ids)) {
        if (m_cards.contains(id))
            continue;
        StepCard *card = m_cards[id] = new StepCard(id, this);
        card->installEventFilter(this);
        connect(card, &StepCard::clicked, this, [this, id] { select(id); });
        card->show();
    }
    showRecords({}, false);
    arrange();
    select(m_cards.contains(m_selected) ? m_selected : messageSource);
    if (hadFocus && !isAncestorOf(window()->focusWidget()))
        m_cards[m_selected]->setFocus(); // Otherwise a text field would get Ctrl+Z.
}

void FlowGraph::showRecords(const QList<StepRecord> &records, bool areOutdated)
{
    for (StepCard *card : std::as_const(m_cards)) {
        const FlowStep *step = m_flow.step(card->id);
        if (!step) {
            card->showContents({card->id == messageSource ? tr("Message") : tr("Answer")});
            continue;
        }
        const auto record = std::ranges::find(records, step->id, &StepRecord::id);
        card->showContents(
            {step->id,
             step->reviews.isEmpty() ? step->summary() : tr("review by %1").arg(step->summary()),
             std::ranges::count(m_problems, step->id, &FlowProblem::step) > 0,
             record == records.end() ? std::nullopt : std::optional(*record), areOutdated});
    }
}

void FlowGraph::select(const QString &id)
{
    if (!m_cards.contains(id))
        return;
    m_cards[id]->setChecked(true);
    // Tab reaches the selected card, and the arrow keys the others.
    for (StepCard *card : std::as_const(m_cards))
        card->setFocusPolicy(card->id == id ? Qt::StrongFocus : Qt::ClickFocus);
    m_selectedEdge = -1;
    update();
    if (id == m_selected)
        return;
    m_selected = id;
    emit selectionChanged();
}

bool FlowGraph::event(QEvent *event)
{
    // Otherwise the Edit menu's text actions would take these shortcuts.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto *key = static_cast<QKeyEvent *>(event);
        event->setAccepted(key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
        return event->isAccepted();
    }
    return QWidget::event(event);
}

bool FlowGraph::eventFilter(QObject *watched, QEvent *event)
{
    const auto *card = qobject_cast<StepCard *>(watched);
    if (!card) // It is being destroyed.
        return false;
    if (event->type() == QEvent::ContextMenu) {
        select(card->id);
        emit menuRequested(static_cast<QContextMenuEvent *>(event)->globalPos());
        return true;
    }
    if (event->type() != QEvent::MouseMove && event->type() != QEvent::MouseButtonRelease)
        return false;
    const auto &mouse = *static_cast<QMouseEvent *>(event);
    const QPoint position = card->mapToParent(mouse.position().toPoint());
    const bool isOutside =
        mouse.buttons().testFlag(Qt::LeftButton) && !card->geometry().contains(position);
    m_drag = isOutside && card->id != answerTarget && event->type() == QEvent::MouseMove
                 ? std::optional(QLine(card->geometry().center(), position))
                 : std::nullopt;
    update();
    const auto *target = qobject_cast<StepCard *>(childAt(position));
    if (event->type() == QEvent::MouseButtonRelease && mouse.button() == Qt::LeftButton && target
        && target != card && card->id != answerTarget && target->id != messageSource)
        emit connectionRequested(card->id, target->id);
    return false;
}

void FlowGraph::paintEvent(QPaintEvent *)
{
    const Colors &c = colors();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (qsizetype i = 0; i < m_layout.edges.size(); ++i) {
        const GraphLayout::Edge &edge = m_layout.edges[i];
        drawArrow(painter, edge.path,
                  QPen(i == m_selectedEdge ? c.accent : c.muted, i == m_selectedEdge ? 2.5 : 1.3,
                       edge.sendsBack ? Qt::DashLine : Qt::SolidLine));
    }
    if (m_drag) {
        QPainterPath path(m_drag->p1());
        path.lineTo(m_drag->p2());
        drawArrow(painter, path, QPen(c.accent, 2));
    }
}

void FlowGraph::resizeEvent(QResizeEvent *)
{
    arrange();
}

void FlowGraph::mousePressEvent(QMouseEvent *event)
{
    QPainterPathStroker reach;
    reach.setWidth(padding);
    const auto edge = std::ranges::find_if(m_layout.edges, [&](const GraphLayout::Edge &each) {
        return reach.createStroke(each.path).contains(event->position());
    });
    m_selectedEdge = edge == m_layout.edges.end() ? -1 : edge - m_layout.edges.begin();
    update();
}

void FlowGraph::keyPressEvent(QKeyEvent *event)
{
    if (event->matches(QKeySequence::Undo)) {
        emit undoRequested();
        return;
    }
    if (event->matches(QKeySequence::Redo)) {
        emit redoRequested();
        return;
    }
    if (event->key() != Qt::Key_Delete && event->key() != Qt::Key_Backspace) {
        QWidget::keyPressEvent(event);
        return;
    }
    if (const GraphLayout::Edge edge = m_layout.edges.value(m_selectedEdge); m_selectedEdge >= 0)
        emit disconnectionRequested(edge.source, edge.target);
    else if (!hasFocus())
        emit removalRequested();
}

void FlowGraph::arrange()
{
    if (m_cards.isEmpty())
        return;
    QHash<QString, QSize> sizes;
    for (const StepCard *card : std::as_const(m_cards))
        sizes.insert(card->id, card->sizeHint());
    m_layout = GraphLayout(m_flow, sizes, width());
    for (StepCard *card : std::as_const(m_cards))
        card->setGeometry(m_layout.places[card->id]);
    setMinimumSize(m_layout.minimumSize);
    update();
}

} // namespace sw::ui
