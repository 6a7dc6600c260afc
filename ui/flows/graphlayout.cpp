#include "ui/flows/graphlayout.h"

#include "core/flow/flowedits.h"

namespace sw::ui {
namespace {

constexpr int margin = 16;
constexpr int rowGap = 32;
constexpr int columnGap = 16;
constexpr int laneWidth = 12;
constexpr int mostLanes = 4;

/// Puts each step below all of its prerequisites. The recursion stops at a cycle.
QHash<QString, int> rowsOf(const Flow &flow)
{
    QHash<QString, int> rows = {{messageSource, 0}};
    const std::function<int(const QString &)> rowOf = [&](const QString &id) {
        if (!rows.contains(id)) {
            int row = rows[id] = 1;
            for (const QString &earlier : flow.prerequisitesOf(*flow.step(id)))
                row = std::max(row, rowOf(earlier) + 1);
            rows[id] = row;
        }
        return rows[id];
    };
    int last = 0;
    for (const FlowStep &step : flow.steps)
        last = std::max(last, rowOf(step.id));
    rows.insert(answerTarget, last + 1);
    return rows;
}

QPainterPath downward(const QRect &from, const QRect &to)
{
    // Edges into the same step end at separate points, each shifted towards its source.
    const qreal shift =
        std::clamp((from.center().x() - to.center().x()) / 4, -to.width() / 4, to.width() / 4);
    const QPointF start(from.center().x(), from.bottom());
    const QPointF end(to.center().x() + shift, to.top());
    const QPointF pull(0, rowGap * 0.7);
    QPainterPath path(start);
    path.cubicTo(start + pull, end - pull, end);
    return path;
}

/// Routes an edge through the gaps between rows and down a lane at `x`, so that it passes behind no
/// step.
QPainterPath alongLane(const QRect &from, const QRect &to, int x)
{
    const int side = x < from.center().x() ? -1 : 1;
    const int bend = 8 * side;
    QPainterPath path(QPointF(from.center().x() + side * (from.width() / 2.0 - 12), from.bottom()));
    const QPointF end(to.center().x() + side * (to.width() / 2.0 - 12), to.top());
    const qreal upper = from.bottom() + rowGap * 0.4;
    const qreal lower = to.top() - rowGap * 0.6;
    path.quadTo(path.currentPosition().x(), upper, path.currentPosition().x() + bend, upper);
    path.lineTo(x - bend, upper);
    path.quadTo(x, upper, x, upper + 8);
    path.lineTo(x, lower - 8);
    path.quadTo(x, lower, x - bend, lower);
    path.lineTo(end.x() + bend, lower);
    path.quadTo(end.x(), lower, end.x(), lower + 8);
    path.lineTo(end);
    return path;
}

} // namespace

GraphLayout::GraphLayout(const Flow &flow, const QHash<QString, QSize> &sizes, int availableWidth)
{
    const QHash<QString, int> rowOf = rowsOf(flow);
    const FlowStep answer{.id = answerTarget, .input = flow.answerText()};
    QList<QStringList> rows(rowOf[answerTarget] + 1);
    rows.first() = {messageSource};
    for (const FlowStep &step : flow.steps + QList{answer})
        rows[rowOf[step.id]].append(step.id);

    QList<int> widths;
    for (const QStringList &row : std::as_const(rows)) {
        widths.append(-columnGap);
        for (const QString &id : row)
            widths.last() += sizes[id].width() + columnGap;
    }
    const int minimumWidth = std::ranges::max(widths) + 2 * (margin + 2 * laneWidth);
    const int middle = std::max(minimumWidth, availableWidth) / 2;
    int top = margin;
    for (qsizetype i = 0; i < rows.size(); ++i) {
        int left = middle - widths[i] / 2;
        for (const QString &id : std::as_const(rows[i]))
            left = places.insert(id, QRect({left, top}, sizes[id]))->right() + 1 + columnGap;
        top += rows[i].isEmpty() ? 0 : sizes[rows[i].first()].height() + rowGap;
    }
    minimumSize = {minimumWidth, top - rowGap + margin};

    int lanes = 0;
    for (const FlowStep &step : flow.steps + QList{answer}) {
        for (const QString &source : step.sources()) {
            // The edge of a reviewed output starts at its reviewer.
            const FlowStep *reviewer = flow.reviewerOf(source);
            const QString from = reviewer && reviewer->id != step.id ? reviewer->id : source;
            // A review always gets the message too, so that edge is not drawn.
            if (!places.contains(source) || (source == messageSource && !step.reviews.isEmpty()))
                continue;
            const int side = places[from].center().x() > middle + 1 ? 1 : -1;
            const auto [first, last] = std::minmax({rowOf[from], rowOf[step.id]});
            const int widest = *std::max_element(widths.begin() + first, widths.begin() + last + 1);
            edges.append(
                {source, step.id,
                 rowOf[step.id] == rowOf[from] + 1
                     ? downward(places[from], places[step.id])
                     : alongLane(places[from], places[step.id],
                                 middle
                                     + side * (widest / 2 + laneWidth + lanes++ % mostLanes * 7))});
        }
        if (places.contains(step.reviews)) {
            const QRect from = places[step.id];
            const QRect to = places[step.reviews];
            const QPointF start(from.right() - 36, from.top());
            const QPointF end(to.right() - 36, to.bottom());
            QPainterPath back(start);
            back.cubicTo(start - QPointF(0, rowGap * 0.7), end + QPointF(0, rowGap * 0.7), end);
            edges.append({step.reviews, step.id, back, true});
        }
    }
}

} // namespace sw::ui
