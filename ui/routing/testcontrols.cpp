#include "ui/routing/testcontrols.h"

#include "ui/widgets/actions.h"
#include "ui/widgets/controls.h"

#include <QProgressBar>

namespace sw::ui {

TestControls::TestControls(Runner &runner, QAction *run)
    : m_runner(runner)
    , m_run(boundTo(makeButton(runCaption(0), "runTriggers", "primary"), run))
    , m_stop(makeButton(tr("Stop"), "stopTriggers"))
    , m_progress(named(new QProgressBar, "triggerProgress", tr("Progress")))
    , m_refresh(250ms, [this] { showState(); })
{
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(120);
    setLayout(row({m_progress, m_run, m_stop}));
    connect(m_stop, &QPushButton::clicked, this, &TestControls::stop);
    showState();
}

Result<> TestControls::start(const TriggerPlan &plan)
{
    auto started = TriggerTest::start(plan, m_runner);
    if (!started)
        return fail(started.error());
    m_test = std::move(*started);
    connect(m_test.get(), &TriggerTest::progressed, &m_refresh, &Delay::startIfIdle);
    connect(m_test.get(), &TriggerTest::finished, this, [this] {
        m_refresh.stop();
        emit finished();
        showState();
    });
    showState();
    return {};
}

void TestControls::stop()
{
    if (m_test)
        m_test->stop();
}

void TestControls::setCaption(const QString &caption)
{
    m_run->setText(caption);
}

void TestControls::showState()
{
    // The focus passes from one button to the other, and not on to whatever comes next.
    const auto [shown, hidden] = isRunning() ? std::pair(m_stop, m_run) : std::pair(m_run, m_stop);
    shown->show();
    if (hidden->hasFocus()) {
        shown->setEnabled(true);
        shown->setFocus();
    }
    hidden->hide();
    m_progress->setVisible(isRunning());
    if (isRunning()) {
        m_progress->setMaximum(int(m_test->plan().trialCount()));
        m_progress->setValue(int(m_test->trialsDone()));
    }
    emit progressed();
}

} // namespace sw::ui
