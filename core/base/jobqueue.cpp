#include "core/base/jobqueue.h"

namespace sw {

JobQueue::JobQueue(int limit)
    : m_limit(limit)
{
}

void JobQueue::enqueue(const Job *owner, Task task)
{
    m_tasks.emplace_back(owner, std::move(task));
}

void JobQueue::start()
{
    while (m_running < m_limit && !m_tasks.empty()) {
        const auto [owner, task] = std::move(m_tasks.front());
        m_tasks.pop_front();
        const Job *job = owner && owner->isRunning() ? task() : nullptr;
        if (!job || job->isFinished())
            continue;
        ++m_running;
        const auto release = [this, job] {
            job->disconnect(this);
            --m_running;
            start();
        };
        connect(job, &Job::finished, this, release);
        connect(job, &QObject::destroyed, this, release);
    }
    if (m_running == 0)
        emit drained();
}

} // namespace sw
