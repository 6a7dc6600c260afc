#include "core/run/activerun.h"

#include "core/base/log.h"

namespace sw {

namespace {

/// A server may split a surrogate pair across chunks, and the database cannot store half of one.
bool endsWithHighSurrogate(const RunEvent &event)
{
    QStringView text;
    if (const auto *piece = std::get_if<TextEvent>(&event))
        text = piece->text;
    else if (const auto *thought = std::get_if<ReasoningEvent>(&event))
        text = thought->text;
    return !text.isEmpty() && text.back().isHighSurrogate();
}

} // namespace

ActiveRun::ActiveRun(Run opened, RunStore store)
    : m_run(std::move(opened))
    , m_store(store)
    , m_pendingEvents(m_run.events)
{
    // A crash loses no more of the answer than arrived in this time.
    m_checkpointTimer.setInterval(std::chrono::milliseconds(750));
    m_checkpointTimer.setSingleShot(true);
    m_checkpointTimer.callOnTimeout(this, &ActiveRun::checkpoint);
    m_checkpointTimer.start();
}

QString ActiveRun::statusText() const
{
    switch (m_phase) {
    case Phase::Preparing:
        return tr("Getting the model ready…");
    case Phase::Queued:
        return tr("Waiting for room on the local model…");
    case Phase::Choosing:
        return tr("Choosing what to load…");
    case Phase::Waiting:
        return tr("Waiting for the model…");
    case Phase::Retrying:
        return tr("Waiting to try again…");
    case Phase::Thinking:
        return tr("Thinking…");
    case Phase::Writing:
        return tr("Writing…");
    case Phase::AwaitingConsent:
        return tr("Waiting for your consent…");
    case Phase::RunningTool:
        return tr("Calling a tool…");
    case Phase::PreparingFolder:
        return tr("Getting the work folder ready…");
    case Phase::CollectingFiles:
        return tr("Collecting the files…");
    case Phase::RunningSteps:
        return tr("Running the steps…");
    }
    return {};
}

void ActiveRun::onStop()
{
    end(AnswerStatus::Stopped, tr("Stopped."));
}

void ActiveRun::enter(Phase phase)
{
    if (!isRunning())
        return;
    m_phase = phase;
    m_clock.setRunning(!isBlocked() && phase != Phase::PreparingFolder
                       && phase != Phase::CollectingFiles);
    emit progressed();
}

void ActiveRun::record(const RunEvent &event)
{
    m_run.add(event);
    appendMerging(m_pendingEvents, event);
    if (!m_checkpointTimer.isActive())
        m_checkpointTimer.start();
    emit recorded(event);
}

void ActiveRun::note(const QString &text)
{
    if (!m_run.notes().contains(text))
        record(NoteEvent{text});
}

void ActiveRun::storeRequest(const SentRequest &request)
{
    if (const Result<> stored = m_store.addRequest(m_run.id, request, m_lastBody))
        m_lastBody = request.body;
    else
        m_storageError = stored.error().message;
}

QList<WrittenFile> ActiveRun::storeFiles(const QList<ScriptFile> &files)
{
    QList<WrittenFile> kept;
    for (const ScriptFile &file : files) {
        if (const Result<WrittenFile> stored = m_store.addFile(m_run.id, file))
            kept.append(*stored);
        else
            m_storageError = stored.error().message;
    }
    return kept;
}

void ActiveRun::checkpoint()
{
    // If this fails, the events stay pending for the next checkpoint.
    if (m_pendingEvents.isEmpty() || !endsWithHighSurrogate(m_pendingEvents.last()))
        logIfFailed(lcRun, "store a checkpoint", storeEvents());
}

void ActiveRun::end(AnswerStatus status, const QString &reason)
{
    if (isFinished())
        return;
    m_run.status = status;
    m_run.error = reason;
    m_run.elapsedMs = m_clock.elapsedMs();
    m_checkpointTimer.stop();
    if (const Result<> stored = storeEvents(); !stored)
        m_storageError = stored.error().message;
    qCInfo(lcRun).noquote() << "Run" << m_run.id << "ended as" << statusName(status) << "after"
                            << m_run.elapsedMs << "ms, with" << m_run.events.size() << "events";
    finish();
}

Result<> ActiveRun::storeEvents()
{
    return m_store.checkpoint(m_run, m_pendingEvents).map([this] { m_pendingEvents.clear(); });
}

} // namespace sw
