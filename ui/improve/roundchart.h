#pragma once

#include "core/improve/improvement.h"

#include <QWidget>

namespace sw::ui {

/// The pass rate of each round's text on the practice cases, and a line through those that were
/// kept.
class RoundChart final : public QWidget
{
    Q_OBJECT

public:
    void showRounds(const QList<Improvement::Round> &rounds, int plannedRounds);
    QSize sizeHint() const override { return {260, 170}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QList<Improvement::Round> m_rounds;
    int m_plannedRounds = 1;
};

} // namespace sw::ui
