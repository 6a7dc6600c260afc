#pragma once

#include "core/run/activerun.h"
#include "core/run/worksession.h"

namespace sw {

/// A run that may have a work folder, whose files it collects at its end.
class WorkingRun : public ActiveRun
{
    Q_OBJECT

protected:
    /// It has a folder if the Setup of `request` asks for one.
    WorkingRun(Run opened, const RunRequest &request, Runner &runner);

    /// Calls `then` once the folder is ready, and else ends the run.
    void openWorkFolder(const std::function<void()> &then);
    void collectAndEnd(AnswerStatus status, const QString &reason);

    const std::unique_ptr<WorkSession> m_work; ///< Null without a work folder.

private:
    void takeOutputs(const Result<WorkSession::Outputs> &outputs);
};

} // namespace sw
