#include "core/run/activerun.h"

namespace sw {

ActiveRun::ActiveRun(Run stored, RunStore store)
    : m_run(std::move(stored))
    , m_store(store)
{
    // A crash loses no more of the answer than arrived in this time.
    m_checkpoint.setInterval(std::chrono::milliseconds(750));
    m_checkpoint.setSingleShot(true);
    m_checkpoint.callOnTimeout(this, &ActiveRun::store);
}

void ActiveRun::enter(Phase phase)
{
    if (isOver())
        return;
    m_phase = phase;
    m_clock.setRunning(!isBlocked());
    emit progressed();
}

void ActiveRun::note(const QString &text)
{
    if (!m_run.notes.contains(text))
        m_run.notes.append(text);
}

QList<WrittenFile> ActiveRun::keepFiles(const QList<ScriptFile> &files)
{
    QList<WrittenFile> kept;
    for (const ScriptFile &file : files) {
        const Result<WrittenFile> stored = m_store.addFile(m_run.id, file);
        if (!stored) {
            m_storageError = stored.error().message;
            continue;
        }
        m_run.files.removeIf([&](const WrittenFile &other) { return other.name == file.name; });
        m_run.files.append(kept.emplace_back(*stored));
    }
    return kept;
}

void ActiveRun::store()
{
    // Each update writes the whole answer, so a later one makes good an earlier failure.
    const Result<> stored = m_store.update(m_run);
    if (!stored && isOver())
        m_storageError = stored.error().message;
}

void ActiveRun::storeSoon()
{
    if (!m_checkpoint.isActive())
        m_checkpoint.start();
}

void ActiveRun::end(AnswerStatus status, const QString &reason)
{
    m_phase = Phase::Over;
    m_run.status = status;
    m_run.error = reason;
    m_checkpoint.stop();
    store();
    emit finished();
}

} // namespace sw
