#pragma once

#include <QFutureWatcher>
#include <QtConcurrentRun>

#include <functional>

namespace sw {

/// Runs jobs on a worker thread, one at a time, and delivers each result on the calling thread. Of
/// the jobs submitted while one runs, only the newest is kept. A job must own its input, because it
/// may outlive this object; its result is then dropped.
template<typename T>
class LatestJob final
{
public:
    explicit LatestJob(std::function<void(const T &)> deliver)
    {
        QObject::connect(&m_watcher, &QFutureWatcherBase::finished, &m_watcher, [this, deliver] {
            const T result = m_watcher.result();
            const bool wanted = m_wanted;
            m_running = false;
            if (m_next)
                start(std::exchange(m_next, {}));
            if (wanted)
                deliver(result);
        });
    }

    void start(std::function<T()> job)
    {
        if (m_running) {
            m_next = std::move(job);
            return;
        }
        m_running = m_wanted = true;
        m_watcher.setFuture(QtConcurrent::run(std::move(job)));
    }

    /// Drops the results of all jobs given so far.
    void discard()
    {
        m_wanted = false;
        m_next = {};
    }

    bool isBusy() const { return m_running && (m_wanted || m_next); }

private:
    QFutureWatcher<T> m_watcher;
    std::function<T()> m_next;
    bool m_running = false;
    bool m_wanted = false;
};

} // namespace sw
