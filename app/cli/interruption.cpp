#include "app/cli/interruption.h"

#include <QCoreApplication>

#include <csignal>
#include <unistd.h>

namespace sw::cli {
namespace {

int wakeUpPipe[2] = {-1, -1};

void handleWith(void (*handler)(int))
{
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
}

/// The self-pipe trick: write() is one of the few async-signal-safe calls.
void wakeUp(int)
{
    handleWith(SIG_DFL);
    if (write(wakeUpPipe[1], "!", 1) != 1)
        std::raise(SIGTERM); // The event loop will not hear of it.
}

} // namespace

Interruption::Interruption(const std::function<void()> &interrupted)
{
    if (pipe(wakeUpPipe) != 0)
        return;
    QObject::connect(&m_notifier, &QSocketNotifier::activated, [this, interrupted] {
        m_notifier.setEnabled(false);
        interrupted();
    });
    m_notifier.setSocket(wakeUpPipe[0]);
    m_notifier.setEnabled(true);
    handleWith(wakeUp);
}

Interruption::~Interruption()
{
    handleWith(SIG_DFL);
    m_notifier.setEnabled(false);
    for (int &end : wakeUpPipe)
        close(std::exchange(end, -1));
}

void waitForAll(const QList<Job *> &jobs)
{
    const auto allHaveFinished = [&] { return std::ranges::all_of(jobs, &Job::isFinished); };
    const QObject context;
    for (Job *job : jobs) {
        QObject::connect(job, &Job::finished, &context, [&] {
            if (allHaveFinished())
                QCoreApplication::quit();
        });
    }
    const Interruption interruption([&] { std::ranges::for_each(jobs, &Job::stop); });
    if (!allHaveFinished())
        QCoreApplication::exec();
}

} // namespace sw::cli
