#pragma once

#include "core/base/job.h"

#include <QPointer>

#include <deque>
#include <functional>

namespace sw {

/// Starts jobs in order, with at most `limit` of them running at once. It does not own them.
class JobQueue final : public QObject
{
    Q_OBJECT

public:
    /// Starts a job, or returns null if there is nothing to wait for.
    using Task = std::function<Job *()>;

    explicit JobQueue(int limit);

    /// The task is dropped if `owner` is no longer running when its turn comes.
    void enqueue(const Job *owner, Task task);
    /// Starts as many tasks as the limit allows. More follow as their jobs finish.
    void start();
signals:
    /// No task is left, and no job is running.
    void drained();

private:
    const int m_limit;
    std::deque<std::pair<QPointer<const Job>, Task>> m_tasks;
    int m_running = 0;
};

} // namespace sw
