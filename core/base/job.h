#pragma once

#include <QObject>

#include <functional>
#include <memory>

namespace sw {

/// Work that goes on in the event loop and can be stopped. A job starts by itself once control
/// returns there, and emits finished() exactly once. Stopping it stops the jobs that are its
/// children, and destroying it cancels it without a signal.
class Job : public QObject
{
    Q_OBJECT

public:
    /// False from the moment that stop() is called, so a late result can be dropped.
    bool isRunning() const { return m_state == State::Running; }
    bool isFinished() const { return m_state == State::Finished; }

    void stop();

signals:
    void progressed();
    void finished();

protected:
    explicit Job(QObject *parent = nullptr);

    /// Called by stop(), after the children have stopped and before finished().
    virtual void onStop() {}
    /// For the destructor of a job whose onStop() must run, which ours could no longer call.
    void stopSilently();
    void finish();

    /// Calls `start` from the event loop, unless the job is stopped first.
    void startLater(std::function<void()> start);

private:
    enum class State { Running, Stopping, Finished };

    State m_state = State::Running;
};

/// Makes `job` a child of `owner`. When it finishes, `then` gets it and it is deleted.
template<typename J, typename Then>
J *adoptJob(QObject *owner, std::unique_ptr<J> job, Then then)
{
    J *child = job.release();
    child->setParent(owner);
    QObject::connect(child, &Job::finished, owner, [child, then] {
        child->deleteLater();
        then(*child);
    });
    return child;
}

} // namespace sw
