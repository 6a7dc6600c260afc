#include "core/run/workingrun.h"

#include "core/base/inputlimits.h"
#include "core/run/runner.h"

namespace sw {

WorkingRun::WorkingRun(Run opened, const RunRequest &request, Runner &runner)
    : ActiveRun(std::move(opened), runner.store())
    , m_work(request.arm.setup.usesWorkFolder
                 ? std::make_unique<WorkSession>(runner, request, m_run.id)
                 : nullptr)
{
}

void WorkingRun::openWorkFolder(const std::function<void()> &then)
{
    enter(Phase::PreparingFolder);
    m_work->open([this, then](const Result<QStringList> &notes) {
        if (!isRunning())
            return;
        if (!notes) {
            end(AnswerStatus::Failed, notes.error().message);
            return;
        }
        m_run.workFolder = m_work->name();
        for (const QString &text : *notes)
            note(text);
        checkpoint();
        then();
    });
}

void WorkingRun::collectAndEnd(AnswerStatus status, const QString &reason)
{
    if (m_run.workFolder.isEmpty()) {
        end(status, reason);
    } else if (!isRunning()) {
        takeOutputs(m_work->closeNow());
        end(status, reason);
    } else {
        enter(Phase::CollectingFiles);
        m_work->close([this, status, reason](const Result<WorkSession::Outputs> &outputs) {
            if (!isRunning())
                return;
            takeOutputs(outputs);
            end(status, reason);
        });
    }
}

void WorkingRun::takeOutputs(const Result<WorkSession::Outputs> &outputs)
{
    m_run.lostFiles = !outputs || outputs->leftOut > 0;
    if (!outputs) {
        note(tr("The files were not collected, but are still in the work folder. %1")
                 .arg(outputs.error().message));
        return;
    }
    if (!outputs->changes.isEmpty())
        record(ChangesEvent{outputs->changes});
    for (const WrittenFile &file : storeFiles(outputs->files))
        record(file);
    if (outputs->leftOut > 0)
        note(tr("Files that are only in the work folder, being past the limit of %1 files and %2 "
                "MiB: %L3.")
                 .arg(limits::writtenFiles)
                 .arg(limits::writtenBytes / limits::MiB)
                 .arg(outputs->leftOut));
}

} // namespace sw
