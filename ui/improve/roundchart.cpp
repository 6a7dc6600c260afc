#include "ui/improve/roundchart.h"

#include "core/eval/evalsummary.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace sw::ui {

void RoundChart::showRounds(const QList<Improvement::Round> &rounds, int plannedRounds)
{
    m_rounds = rounds;
    m_plannedRounds = plannedRounds;
    update();
}

void RoundChart::paintEvent(QPaintEvent *)
{
    const Colors &c = colors();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(smallFont());
    const QRectF plot = QRectF(rect()).adjusted(42, 10, -10, -22);
    const auto pointOf = [&](qsizetype round, double rate) {
        return QPointF(plot.left() + plot.width() * double(round) / m_plannedRounds,
                       plot.bottom() - plot.height() * rate);
    };
    for (const double rate : {0.0, 0.5, 1.0}) {
        painter.setPen(c.line);
        painter.drawLine(pointOf(0, rate), pointOf(m_plannedRounds, rate));
        painter.setPen(c.muted);
        painter.drawText(QRectF(0, pointOf(0, rate).y() - 10, 34, 20),
                         Qt::AlignRight | Qt::AlignVCenter, percentText(rate));
    }
    for (int round = 0; round <= m_plannedRounds; round += 1 + m_plannedRounds / 10)
        painter.drawText(QRectF(pointOf(round, 0).x() - 15, plot.bottom() + 6, 30, 16),
                         Qt::AlignCenter, QString::number(round));
    QPolygonF kept;
    for (qsizetype i = 0; i < m_rounds.size(); ++i) {
        const Improvement::Round &round = m_rounds[i];
        if (!round.rate)
            continue;
        const bool isKept = round.rejection.isEmpty();
        painter.setPen(QPen(isKept ? c.accent : c.muted, 1.5));
        painter.setBrush(isKept ? c.accent : c.surface);
        painter.drawEllipse(pointOf(i, *round.rate), 4, 4);
        if (isKept)
            kept.append(pointOf(i, *round.rate));
    }
    painter.setPen(QPen(c.accent, 2));
    painter.drawPolyline(kept);
}

} // namespace sw::ui
