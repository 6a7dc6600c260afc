#pragma once

#include "core/base/delay.h"
#include "core/eval/triggertest.h"

#include <QWidget>

class QProgressBar;
class QPushButton;

namespace sw::ui {

/// Runs one trigger test at a time, with its Run and Stop buttons and its progress.
class TestControls final : public QWidget
{
    Q_OBJECT

public:
    TestControls(Runner &runner, QAction *run);

    [[nodiscard]] Result<> start(const TriggerPlan &plan);
    void stop();
    bool isRunning() const { return m_test && !m_test->isFinished(); }

    /// The latest test; null before the first.
    TriggerTest *test() const { return m_test.get(); }

    void setCaption(const QString &caption);

signals:
    /// A few times a second at most, and when the test starts or ends.
    void progressed();
    void finished();

private:
    void showState();

    Runner &m_runner;
    QPushButton *m_run;
    QPushButton *m_stop;
    QProgressBar *m_progress;
    Delay m_refresh;
    std::unique_ptr<TriggerTest> m_test;
};

} // namespace sw::ui
