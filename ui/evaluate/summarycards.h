#pragma once

#include "core/eval/evalreport.h"
#include "core/eval/evalstore.h"

#include <QWidget>

class QLabel;

namespace sw::ui {

class ElidedLabel;
class HistoryChart;
class IntervalBar;

/// The verdict, each arm's pass rate, the cost, and the skill's earlier runs.
class SummaryCards final : public QWidget
{
    Q_OBJECT

public:
    SummaryCards();

    HistoryChart *const chart;

    void showReport(const EvalReport &report);
    void showHistory(const QList<EvalEntry> &entries, const QMap<QDateTime, double> &accuracies,
                     qint64 shownId);

private:
    struct RateCard
    {
        QWidget *card = nullptr;
        ElidedLabel *title = nullptr;
        QLabel *rate = nullptr;
        IntervalBar *interval = nullptr;
    };

    static RateCard makeRateCard(Side side);

    QLabel *m_verdict;
    QLabel *m_verdictDetail;
    std::array<RateCard, 2> m_rates; ///< By side.
    QLabel *m_tokens;
    QLabel *m_time;
    QLabel *m_routing;
    QLabel *m_notes;
};

} // namespace sw::ui
