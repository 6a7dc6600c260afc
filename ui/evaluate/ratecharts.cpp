#include "ui/evaluate/ratecharts.h"

#include "core/base/tr.h"
#include "core/eval/evalsummary.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace sw::ui {
namespace {

constexpr qreal inset = 7;

QColor colorOf(Side side)
{
    return side == Side::Candidate ? colors().accent : colors().muted;
}

QString accuracyText(std::optional<double> accuracy)
{
    return accuracy ? " · " + HistoryChart::tr("routing %1").arg(percentText(*accuracy))
                    : QString();
}

} // namespace

IntervalBar::IntervalBar(Side side)
    : m_side(side)
{
    setFixedHeight(2 * int(inset));
}

void IntervalBar::setEstimate(const std::optional<Estimate> &estimate)
{
    m_estimate = estimate;
    setAccessibleName(estimate ? tr("95% interval %1 to %2")
                                     .arg(percentText(estimate->low), percentText(estimate->high))
                               : QString());
    setToolTip(accessibleName());
    update();
}

void IntervalBar::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto at = [this](double rate) {
        return QPointF(inset + rate * (width() - 2 * inset), height() / 2.0);
    };
    painter.setPen(QPen(colors().line, 2));
    painter.drawLine(at(0), at(1));
    if (!m_estimate)
        return;
    painter.setOpacity(0.4);
    painter.setPen(QPen(colorOf(m_side), 6, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(at(m_estimate->low), at(m_estimate->high));
    painter.setOpacity(1);
    painter.setPen(QPen(colorOf(m_side), 11, Qt::SolidLine, Qt::RoundCap));
    painter.drawPoint(at(m_estimate->mean));
}

HistoryChart::HistoryChart()
{
    named(this, "historyChart", tr("Pass rate over the runs"));
    setMinimumSize(100, 54);
    setCursor(Qt::PointingHandCursor);
}

void HistoryChart::setEntries(const QList<EvalEntry> &entries,
                              const QMap<QDateTime, double> &accuracies, qint64 shownId)
{
    constexpr qsizetype mostShown = 24;
    m_entries = entries;
    m_entries.removeIf([](const EvalEntry &entry) { return !entry.candidate.rate(); });
    m_entries = m_entries.mid(m_entries.size() - mostShown);
    m_shownId = shownId;
    QStringList rates;
    m_accuracies.clear();
    for (qsizetype i = 0; i < m_entries.size(); ++i) {
        const auto later = i + 1 < m_entries.size()
                               ? accuracies.lowerBound(m_entries[i + 1].started)
                               : accuracies.end();
        m_accuracies.append(later == accuracies.begin() ? std::nullopt
                                                        : std::optional(*std::prev(later)));
        rates.append(percentText(m_entries[i].candidate.rate().value_or(0))
                     + accuracyText(m_accuracies.last()));
    }
    setAccessibleDescription(rates.join(", "));
    update();
}

bool HistoryChart::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip || m_entries.isEmpty())
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const EvalEntry &entry = m_entries.at(indexNear(help->x()));
    QToolTip::showText(help->globalPos(),
                       plainToolTip(QLocale().toString(entry.started, QLocale::ShortFormat) + u'\n'
                                    + describe(entry)
                                    + accuracyText(m_accuracies.at(indexNear(help->x())))),
                       this);
    return true;
}

void HistoryChart::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    for (const double rate : {0.0, 0.5, 1.0})
        painter.fillRect(QRectF(0, qRound(pointAt(0, rate).y()), width(), 1), colors().line);
    painter.setRenderHint(QPainter::Antialiasing);
    paintAccuracies(painter);
    for (const Side side : {Side::Baseline, Side::Candidate}) {
        const bool isCandidate = side == Side::Candidate;
        QList<std::pair<QPointF, const EvalEntry *>> points;
        QPolygonF line;
        for (qsizetype i = 0; i < m_entries.size(); ++i) {
            const EvalEntry &entry = m_entries.at(i);
            if (const std::optional<double> rate =
                    (isCandidate ? entry.candidate : entry.baseline).rate())
                points.append({line.emplace_back(pointAt(i, *rate)), &entry});
        }
        painter.setPen(QPen(colorOf(side), 1.5, isCandidate ? Qt::SolidLine : Qt::DashLine));
        painter.drawPolyline(line);
        painter.setPen(QPen(colorOf(side), 1.5));
        for (const auto &[point, entry] : std::as_const(points)) {
            const qreal radius = (isCandidate ? 2.5 : 1.5) + (entry->id == m_shownId ? 2 : 0);
            painter.setBrush(entry->candidate.pending > 0 ? colors().surface : colorOf(side));
            painter.drawEllipse(point, radius, radius);
        }
    }
}

void HistoryChart::mousePressEvent(QMouseEvent *event)
{
    if (!m_entries.isEmpty())
        emit chosen(m_entries.at(indexNear(event->pos().x())).id);
}

QPointF HistoryChart::pointAt(qsizetype index, double rate) const
{
    return {width() * (double(index) + 0.5) / double(std::max<qsizetype>(m_entries.size(), 1)),
            inset + (1 - rate) * (height() - 2 * inset)};
}

qsizetype HistoryChart::indexNear(int x) const
{
    return std::clamp<qsizetype>(x * m_entries.size() / width(), 0, m_entries.size() - 1);
}

void HistoryChart::paintAccuracies(QPainter &painter) const
{
    QPolygonF line;
    for (qsizetype i = 0; i < m_accuracies.size(); ++i) {
        if (const std::optional<double> accuracy = m_accuracies[i])
            line.append(pointAt(i, *accuracy));
    }
    painter.setPen(QPen(colors().warning, 1.5, Qt::DotLine));
    painter.drawPolyline(line);
    painter.setPen(QPen(colors().warning, 6, Qt::SolidLine, Qt::SquareCap));
    painter.drawPoints(line);
}

QString describe(const EvalEntry &entry)
{
    const auto rateOf = [](const Tally &tally) {
        return tally.rate() ? percentText(tally.rate().value_or(0)) : Tr::tr("no rate");
    };
    QString text = Tr::tr("%1 on %2: %3").arg(entry.label, entry.model, rateOf(entry.candidate));
    if (entry.baseline.rate())
        text += Tr::tr(", against %1").arg(rateOf(entry.baseline));
    if (const qsizetype errors = entry.candidate.errors + entry.baseline.errors; errors > 0)
        text += " · " + Tally{.errors = errors}.text();
    return entry.candidate.pending + entry.baseline.pending > 0 ? text + Tr::tr(" · unfinished")
                                                                : text;
}

} // namespace sw::ui
