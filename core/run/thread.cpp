#include "core/run/thread.h"

#include "core/run/runner.h"

namespace sw {

Result<std::unique_ptr<Thread>> Thread::start(Runner &runner, RunRequest request)
{
    std::unique_ptr<Thread> thread(new Thread(runner, std::move(request)));
    return thread->ask().map([&] { return std::move(thread); });
}

Thread::Thread(Runner &runner, RunRequest request)
    : m_runner(runner)
    , m_request(std::move(request))
{
}

void Thread::followUp(const Question &question)
{
    m_followUps.append(question);
}

Result<> Thread::ask()
{
    return m_runner.start(m_request).map([this](std::unique_ptr<ActiveRun> run) {
        if (m_run)
            m_run->deleteLater();
        m_run = run.release();
        m_run->setParent(this);
        connect(m_run, &Job::progressed, this, &Job::progressed);
        connect(m_run, &Job::finished, this, &Thread::takeAnswer);
    });
}

void Thread::takeAnswer()
{
    emit answered();
    if (isRunning() && m_run->run().isGradable() && !m_followUps.isEmpty()) {
        m_request.history.append({m_request.question, m_run->run()});
        m_request.question = m_followUps.takeFirst();
        const Result<> asked = ask();
        if (asked) {
            emit advanced();
            return;
        }
        m_error = asked.error().message;
    }
    finish();
}

} // namespace sw
