#pragma once

#include "core/base/latestjob.h"
#include "core/sandbox/sandbox.h"

#include <QProcess>
#include <QTimer>

namespace sw {

/// A process tree held to the limits on output, memory and disk. No descendant outlives the root
/// process, this object or this program.
class LimitedProcess final : public QObject
{
    Q_OBJECT

public:
    struct DiskQuota
    {
        QString folder; ///< The folder whose size is limited.
        qint64 bytes = 0;
    };

    LimitedProcess(const CommandLine &command, DiskQuota quota);
    ~LimitedProcess() override;

    void write(const QByteArray &input);
    void closeInput();

    /// finished() follows.
    void kill();

signals:
    void printed(QProcess::ProcessChannel channel, const QByteArray &bytes);

    /// The exit status, or why there is none. Error code for a limit: "limit".
    void finished(const sw::Result<int> &exitStatus);

private:
    void read(QProcess::ProcessChannel channel);
    void killForViolation(const QString &violation);

    QProcess m_process;
    qint64 m_group = 0;
    qint64 m_printedBytes = 0;
    QString m_violation;
    QTimer m_pollTimer;
    LatestJob<QString> m_measuring;
};

} // namespace sw
