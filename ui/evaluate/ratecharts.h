#pragma once

#include "core/eval/evalstore.h"

#include <QWidget>

namespace sw::ui {

/// A pass rate and its confidence interval, on an axis from 0 to 100%.
class IntervalBar final : public QWidget
{
    Q_OBJECT

public:
    explicit IntervalBar(Side side);

    void setEstimate(const std::optional<Estimate> &estimate);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const Side m_side;
    std::optional<Estimate> m_estimate;
};

/// The pass rates of a skill's latest runs. The baseline's line is dashed, and an unfinished run's
/// point is hollow. Squares show the skill's routing accuracy.
class HistoryChart final : public QWidget
{
    Q_OBJECT

public:
    HistoryChart();

    void setEntries(const QList<EvalEntry> &entries, const QMap<QDateTime, double> &accuracies,
                    qint64 shownId);

signals:
    void chosen(qint64 id);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    QPointF pointAt(qsizetype index, double rate) const;
    qsizetype indexNear(int x) const;
    void paintAccuracies(QPainter &painter) const;

    QList<EvalEntry> m_entries;
    /// For each entry, the last routing accuracy measured before the next entry's run.
    QList<std::optional<double>> m_accuracies;
    qint64 m_shownId = 0;
};

/// Such as "summary 1.0.0 on small: 80%, against 52%".
QString describe(const EvalEntry &entry);

} // namespace sw::ui
