#pragma once

#include "core/base/latestjob.h"
#include "core/sandbox/sandbox.h"

#include <QProcess>
#include <QTimer>

namespace sw {

/// A process with all that it starts, held to the limits on output, memory and disk. None of them
/// outlives it, this object or this program.
class LimitedProcess final : public QObject
{
    Q_OBJECT

public:
    struct DiskQuota
    {
        QString folder; ///< What it may fill.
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

    /// Its exit status, or why it has none. Error code for a limit: "limit".
    void finished(const sw::Result<int> &exitStatus);

private:
    void read(QProcess::ProcessChannel channel);
    void endFor(const QString &breach);

    QProcess m_process;
    qint64 m_group = 0;
    qint64 m_printedBytes = 0;
    QString m_breach;
    QTimer m_watch;
    LatestJob<QString> m_measuring;
};

} // namespace sw
