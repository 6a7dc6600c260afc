#include "ui/visual/linepainter.h"

#include "ui/widgets/theme.h"

#include <QPainter>

namespace sw::ui {

namespace {

using Kind = md::SourceLine::Kind;

/// The block's corners are round, and its lines are painted one by one.
void paintCodeBackground(QPainter &painter, const md::SourceLine &line, const LineBox &box)
{
    constexpr qreal radius = 6;
    const bool isFence = line.kind == Kind::Fence;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors().code);
    painter.drawRoundedRect(box.area, isFence ? radius : 0, isFence ? radius : 0);
    if (isFence)
        painter.drawRect(box.index == line.first ? box.area.adjusted(0, radius, 0, 0)
                                                 : box.area.adjusted(0, 0, 0, -radius));
}

void paintCells(QPainter &painter, const md::SourceLine &line, const LineBox &box, qsizetype caret)
{
    painter.setPen(colors().border);
    painter.setBrush(box.index == line.first ? QBrush(colors().code) : Qt::NoBrush);
    for (const QRectF &cell : box.cells)
        painter.drawRect(cell.translated(0.5, 0.5));
    if (caret < line.start || caret > line.end)
        return;
    painter.setPen(QPen(colors().accent, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(
        box.cells[box.fieldAt(caret) - box.fields.constData()].adjusted(1, 1, -0.5, -0.5));
}

void paintItemMarker(QPainter &painter, const PageLayout &page, const md::SourceLine &line,
                     const LineBox &box)
{
    const QRectF area = itemMarkerRect(page, box);
    const qreal unit = page.style().zoom;
    const QPointF centre = area.center();
    painter.setPen(colors().muted);
    if (line.item == md::Item::Number) {
        painter.setFont(fontFor(FieldSpec::Face::Body, 0, page.style()));
        painter.drawText(area, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                         page.source().between(line.itemStart, line.itemEnd).trimmed().toString());
    } else if (line.item == md::Item::Bullet) {
        painter.setBrush(line.lists % 2 == 1 ? QBrush(colors().muted) : Qt::NoBrush);
        painter.drawEllipse(centre + QPointF(3 * unit, 0), 2 * unit, 2 * unit);
    } else {
        const bool isDone = line.item == md::Item::DoneTask;
        painter.setBrush(isDone ? QBrush(colors().accentFill) : Qt::NoBrush);
        painter.drawRoundedRect(QRectF(centre - QPointF(6, 6) * unit, QSizeF(12, 12) * unit), 2, 2);
        painter.setPen(isDone ? QPen(Qt::white, 1.6 * unit) : Qt::NoPen);
        painter.drawPolyline(QPolygonF{centre + QPointF(-3, 0) * unit,
                                       centre + QPointF(-1, 2.5) * unit,
                                       centre + QPointF(3.2, -2.5) * unit});
    }
}

void paintWaves(QPainter &painter, const PlacedField &field, TextRange range, const QColor &color)
{
    painter.setPen(color);
    for (const QRectF &rect : field.rectsOf(range)) {
        QPolygonF wave;
        for (int step = 0; 2 * step <= rect.width(); ++step)
            wave.append({rect.left() + 2 * step, rect.bottom() - (step % 2 == 0 ? 1.5 : 3.5)});
        painter.drawPolyline(wave);
    }
}

void paintField(QPainter &painter, const PlacedField &field, const TextMarks &marks)
{
    const auto overlaps = [&](TextRange range) {
        return range.start < field.range.end() && field.range.start < range.end();
    };
    const auto fill = [&](TextRange range, const QColor &color) {
        for (const QRectF &rect : overlaps(range) ? field.rectsOf(range) : QList<QRectF>())
            painter.fillRect(rect, color);
    };
    const auto atOrigin = [&](void (FieldLayout::*paint)(QPainter &) const) {
        painter.translate(field.origin);
        std::invoke(paint, *field.layout, painter);
        painter.translate(-field.origin);
    };
    atOrigin(&FieldLayout::paintBackground);
    for (const TextRange match : marks.matches)
        fill(match, colors().successSoft);
    fill(marks.selection, colors().selection);
    if (const qsizetype end = field.range.end();
        marks.selection.start <= end && end < marks.selection.end())
        painter.fillRect(field.caretRect(end).adjusted(0, 0, 4, 0), colors().selection);
    atOrigin(&FieldLayout::paintText);
    for (const TextRange word : field.layout->misspellings())
        paintWaves(painter, field, {field.range.start + word.start, word.length}, colors().error);
    for (const TextRange problem : marks.problems) {
        if (overlaps(problem))
            paintWaves(painter, field, problem, colors().warning);
    }
}

} // namespace

void paintLine(QPainter &painter, const PageLayout &page, const LineBox &box,
               const TextMarks &marks)
{
    if (box.fields.isEmpty())
        return;
    const md::SourceLine &line = page.source().lines()[box.index];
    for (int level = 0; level < line.quotes; ++level)
        painter.fillRect(
            QRectF(page.left() + level * page.quoteIndent(), box.area.top(), 3, box.area.height()),
            colors().border);
    if (line.kind == Kind::TableRow)
        paintCells(painter, line, box, marks.caret);
    else if (line.kind == Kind::Rule && box.fields.first().layout->shownText().isEmpty())
        painter.fillRect(
            QRectF(box.area.left(), std::round(box.area.center().y()), box.area.width(), 1),
            colors().border);
    else if (!line.isProse() && line.kind != Kind::Rule)
        paintCodeBackground(painter, line, box);
    if (line.item != md::Item::None)
        paintItemMarker(painter, page, line, box);
    for (const PlacedField &field : box.fields)
        paintField(painter, field, marks);
    for (const auto &[area, image] : box.pictures)
        painter.drawImage(area, image);
}

QRectF itemMarkerRect(const PageLayout &page, const LineBox &box)
{
    const PlacedField &field = box.fields.first();
    return {box.area.left() - page.listIndent(), field.origin.y(),
            page.listIndent() - page.style().scaled(6), field.layout->caretRect(0).height()};
}

} // namespace sw::ui
