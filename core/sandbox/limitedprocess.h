#pragma once

#include "core/base/inputlimits.h"
#include "core/sandbox/diskmeter.h"
#include "core/sandbox/sandbox.h"

#include <QFutureWatcher>
#include <QProcess>
#include <QTimer>

namespace sw {

/// A process tree held to the limits on output, memory and disk. No descendant outlives the root
/// process, this object or this program.
class LimitedProcess final : public QObject
{
    Q_OBJECT

public:
    using DiskQuota = sw::DiskQuota;

    /// The quota is also checked once the process has ended, so a quick one cannot slip past it.
    LimitedProcess(const CommandLine &command, DiskQuota quota,
                   qint64 outputBytes = limits::scriptOutputBytes);
    ~LimitedProcess() override;

    void write(const QByteArray &input);
    void closeInput();

    /// finished() follows.
    void kill();

signals:
    void printed(QProcess::ProcessChannel channel, const QByteArray &bytes);

    /// The exit status, or why there is none. Error codes: "disk" for the quota, and "limit" for
    /// the other limits.
    void finished(const sw::Result<int> &exitStatus);

private:
    void read(QProcess::ProcessChannel channel);
    void poll();
    void onExit(int exitStatus);
    void endTree();
    void killForViolation(const Error &violation);

    const DiskQuota m_quota;
    const qint64 m_outputBytes;
    const std::shared_ptr<DiskMeter> m_meter;
    QProcess m_process;
    qint64 m_group = 0;
    qint64 m_printedBytes = 0;
    bool m_wasKilled = false;
    std::optional<Error> m_violation;
    QTimer m_pollTimer;
    QFutureWatcher<Result<>> m_polling;
    QFutureWatcher<Result<>> m_lastCheck;
};

} // namespace sw
