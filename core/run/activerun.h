#pragma once

#include "core/base/job.h"
#include "core/base/stopwatch.h"
#include "core/run/runstore.h"

#include <QTimer>

namespace sw {

/// A run in progress. A backend's subclass records the events, and this class stores them. It owns
/// all of its state, so any number can run at once. A subclass's destructor must call
/// stopSilently().
class ActiveRun : public Job
{
    Q_OBJECT

public:
    enum class Phase {
        Preparing,
        Queued, ///< Waiting for a free slot on a local server.
        Choosing,
        Waiting,
        Retrying,
        Thinking,
        Writing,
        AwaitingConsent,
        RunningTool,
        RunningSteps,
        PreparingFolder,
        CollectingFiles,
    };

    const Run &run() const { return m_run; }
    Phase phase() const { return m_phase; }
    /// Such as "Thinking…".
    virtual QString statusText() const;
    /// Whether the run is waiting for the user or for other runs. That time is not counted.
    bool isBlocked() const { return m_phase == Phase::AwaitingConsent || m_phase == Phase::Queued; }
    /// The tail of the running tool's output.
    virtual QString liveOutput() const { return {}; }
    /// Why the answer, though received, could not be stored; else empty.
    const QString &storageError() const { return m_storageError; }

signals:
    /// Text and reasoning come in the pieces in which they arrived.
    void recorded(const sw::RunEvent &event);

protected:
    /// `opened` is what Runner::start() gave to RunPlan::launch.
    ActiveRun(Run opened, RunStore store);

    void onStop() override;

    void enter(Phase phase);
    void record(const RunEvent &event);
    /// Records a note, unless the run has it already.
    void note(const QString &text);
    void storeRequest(const SentRequest &request);
    QList<WrittenFile> storeFiles(const QList<ScriptFile> &files);
    /// Stores what was recorded, without waiting for the timer.
    void checkpoint();
    void end(AnswerStatus status, const QString &reason = {});

    Run m_run;
    RunStore m_store;
    Stopwatch m_clock; ///< Paused while the run is blocked.

private:
    Result<> storeEvents();

    Phase m_phase = Phase::Preparing;
    QList<RunEvent> m_pendingEvents;
    QTimer m_checkpointTimer;
    QByteArray m_lastBody; ///< Of the last request that was stored.
    QString m_storageError;
};

} // namespace sw
