#pragma once

#include "core/run/runplan.h"
#include "core/run/runstore.h"

#include <QElapsedTimer>
#include <QTimer>

namespace sw {

class ChatStream;
class Providers;

/// A run from its start to its end. It owns all of its state, so any number can go on at once.
/// Destroying it stops it.
class ActiveRun final : public QObject
{
    Q_OBJECT

public:
    enum class Phase { Preparing, Waiting, Thinking, Writing, Over };

    ActiveRun(const RunPlan &plan, Run stored, Providers &providers, RunStore store);
    ~ActiveRun() override;

    const Run &run() const { return m_run; }
    Phase phase() const { return m_phase; }
    bool isOver() const { return m_phase == Phase::Over; }

    /// Why the answer, though received, could not be stored; else empty.
    const QString &storageError() const { return m_storageError; }

    void stop();

signals:
    void textAdded(const QString &text);
    void progressed();
    void finished();

private:
    void send(const Endpoint &endpoint, const ChatRequest &request);
    void append(const ChatDelta &delta);
    void finish(AnswerStatus status, const QString &reason);
    void store();

    Run m_run;
    RunStore m_store;
    Phase m_phase = Phase::Preparing;
    ChatStream *m_stream = nullptr;
    QElapsedTimer m_clock;
    QTimer m_checkpoint;
    QString m_storageError;
};

/// The one way from a Setup and messages to an answer, for every page and the command line.
class Runner final
{
public:
    Runner(Providers &providers, Database &database);

    /// As planRun(), with the provider that the Setup names.
    Result<RunPlan> plan(const Setup &setup, const QList<Message> &messages,
                         const SkillSet &skills) const;

    /// Stores the run and starts it. Nothing is sent before control returns to the event loop.
    Result<std::unique_ptr<ActiveRun>> start(const RunPlan &plan);

private:
    Providers &m_providers;
    RunStore m_store;
};

} // namespace sw
