#include "core/base/job.h"

#include <QTimer>

namespace sw {

Job::Job(QObject *parent)
    : QObject(parent)
{
}

void Job::stop()
{
    if (!isRunning())
        return;
    m_state = State::Stopping;
    for (Job *child : findChildren<Job *>(Qt::FindDirectChildrenOnly))
        child->stop();
    onStop();
    finish();
}

void Job::stopSilently()
{
    blockSignals(true); // Its owner may be half destroyed.
    stop();
}

void Job::finish()
{
    if (isFinished())
        return;
    m_state = State::Finished;
    emit finished();
}

void Job::startLater(std::function<void()> start)
{
    QTimer::singleShot(0, this, [this, start = std::move(start)] {
        if (isRunning())
            start();
    });
}

} // namespace sw
