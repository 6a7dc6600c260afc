#pragma once

#include "core/run/activerun.h"
#include "core/run/runrequest.h"

namespace sw {

class Runner;

/// Asks messages one after another, each with the turns before it as its history and all in one
/// work folder. A chat, a column of a comparison and a trial each go through one. It finishes when
/// no message is left, or an answer is not gradable.
class Thread final : public Job
{
    Q_OBJECT

public:
    /// Fails, with nothing sent or stored, if the request's own message cannot be asked.
    static Result<std::unique_ptr<Thread>> start(Runner &runner, RunRequest request);

    /// Queues `question` after the earlier ones.
    void followUp(const Question &question);

    /// Null unless an answer is under way.
    ActiveRun *activeRun() const { return m_run->isFinished() ? nullptr : m_run; }
    /// The answer under way, or else the last one.
    const ActiveRun &latest() const { return *m_run; }
    /// Why a follow-up could not start; else empty.
    const QString &error() const { return m_error; }

signals:
    /// latest() has ended.
    void answered();
    /// latest() is now the answer to the next follow-up.
    void advanced();

private:
    Thread(Runner &runner, RunRequest request);

    Result<> ask();
    void takeAnswer();

    Runner &m_runner;
    RunRequest m_request; ///< Of latest().
    QList<Question> m_followUps;
    ActiveRun *m_run = nullptr;
    QString m_error;
};

} // namespace sw
