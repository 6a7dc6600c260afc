#pragma once

#include "core/base/stopwatch.h"
#include "core/run/runstore.h"

#include <QTimer>

namespace sw {

/// A run from its start to its end, stored as it goes. It owns all of its state, so any number can
/// go on at once. Destroying it stops it.
class ActiveRun : public QObject
{
    Q_OBJECT

public:
    enum class Phase {
        Preparing,
        Queued, ///< For room on a local server.
        Choosing,
        Waiting,
        Retrying,
        Thinking,
        Writing,
        AwaitingConsent,
        RunningScript,
        RunningSteps,
        Over,
    };

    const Run &run() const { return m_run; }
    Phase phase() const { return m_phase; }
    bool isOver() const { return m_phase == Phase::Over; }

    /// It waits for the user or for other runs, which is not its own time.
    bool isBlocked() const { return m_phase == Phase::AwaitingConsent || m_phase == Phase::Queued; }

    /// The end of what the script that is running has printed.
    virtual QString scriptOutput() const { return {}; }

    /// Why the answer, though received, could not be stored; else empty.
    const QString &storageError() const { return m_storageError; }

    virtual void stop() = 0;

signals:
    void textAdded(const QString &text);

    /// The text of the model's present message, so far, has turned out to be reasoning.
    void textRetracted();
    void toolUsed(const sw::ToolUse &use);

    /// Something failed and will be tried again. `notice` says why and when.
    void retrying(const QString &notice);
    void progressed();
    void finished();

protected:
    ActiveRun(Run stored, RunStore store);

    void enter(Phase phase);
    void note(const QString &text);

    /// Stores them with the run, in place of earlier ones of the same names.
    QList<WrittenFile> keepFiles(const QList<ScriptFile> &files);
    void store();
    void storeSoon();
    void end(AnswerStatus status, const QString &reason);

    Run m_run;
    RunStore m_store;
    Stopwatch m_clock; ///< It stands still while the run is held up.
    QString m_storageError;

private:
    Phase m_phase = Phase::Preparing;
    QTimer m_checkpoint;
};

} // namespace sw
