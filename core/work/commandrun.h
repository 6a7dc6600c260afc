#pragma once

#include "core/base/job.h"
#include "core/sandbox/limitedprocess.h"

#include <QElapsedTimer>

namespace sw {

struct CommandOutcome
{
    /// Or why it has none. Error codes: "timeout", "stopped", and those of LimitedProcess.
    Result<int> exitStatus;
    /// Both channels, in the order of their arrival. Of a long one, the start and the end.
    QString output;
    qint64 omittedBytes = 0; ///< Between them.
    qint64 elapsedMs = 0;
};

/// One command in a work folder, with all the processes that it starts.
class CommandRun final : public Job
{
    Q_OBJECT

public:
    CommandRun(const CommandLine &command, const QByteArray &input, const QString &writableFolder,
               std::chrono::seconds timeout);

    /// Once it has finished.
    const CommandOutcome &outcome() const { return m_outcome; }
    /// The end of what it has printed so far.
    QString latestOutput() const;

private:
    void onStop() override;
    void take(const QByteArray &bytes);
    void finishWith(const Result<int> &exitStatus);

    LimitedProcess m_process;
    QTimer m_deadline;
    QElapsedTimer m_clock;
    bool m_hasTimedOut = false;
    QByteArray m_head;
    QByteArray m_tail;
    CommandOutcome m_outcome;
};

} // namespace sw
