#include "core/sandbox/limitedprocess.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/sandbox/processtree.h"

#include <QDirIterator>

namespace sw {
namespace {

/// Resource limits apply to each process separately, and a script can start many.
QString processLimitViolation(qint64 root)
{
    const TreeUsage usage = measureTree(root, limits::scriptProcesses);
    if (usage.processes > limits::scriptProcesses)
        return Tr::tr("It passed the limit of %1 processes.").arg(limits::scriptProcesses);
    if (usage.residentBytes > limits::scriptMemoryBytes)
        return Tr::tr("It passed the limit of %L1 MiB of memory.")
            .arg(limits::scriptMemoryBytes / limits::MiB);
    return {};
}

QString diskQuotaViolation(const LimitedProcess::DiskQuota &quota)
{
    constexpr qint64 blockBytes = 4096;
    qint64 bytes = 0;
    QDirIterator entries(quota.folder,
                         QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot | QDir::NoSymLinks,
                         QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        bytes += std::max(entries.nextFileInfo().size(), blockBytes);
        if (bytes > quota.bytes)
            return Tr::tr("It passed the limit of %L1 MiB on disk.").arg(quota.bytes / limits::MiB);
    }
    return {};
}

} // namespace

LimitedProcess::LimitedProcess(const CommandLine &command, DiskQuota quota)
    : m_measuring(std::bind_front(&LimitedProcess::killForViolation, this))
{
    m_process.setProcessEnvironment(command.environment);
    m_process.setWorkingDirectory(command.workingFolder);
    confineTree(m_process, quota.bytes);
    m_pollTimer.callOnTimeout(this, [this, quota] {
        m_measuring.start([quota, root = m_group] {
            const QString violation = processLimitViolation(root);
            return violation.isEmpty() ? diskQuotaViolation(quota) : violation;
        });
    });
    connect(&m_process, &QProcess::channelReadyRead, this,
            [this](int channel) { read(QProcess::ProcessChannel(channel)); });
    connect(&m_process, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        kill();
        m_group = 0;
        if (!m_violation.isEmpty())
            emit finished(fail(m_violation, "limit"));
        else // As a shell reports a signal.
            emit finished(status == QProcess::NormalExit ? code : 128 + code);
    });
    // Queued, since this can come before the constructor has returned.
    connect(
        &m_process, &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError error) {
            if (error != QProcess::FailedToStart)
                return;
            m_pollTimer.stop();
            m_group = 0;
            emit finished(fail(tr("It cannot be started: %1").arg(m_process.errorString())));
        },
        Qt::QueuedConnection);

    m_process.start(command.program, command.arguments);
    m_group = m_process.processId();

    m_pollTimer.start(std::chrono::milliseconds(200));
}

LimitedProcess::~LimitedProcess()
{
    m_process.disconnect(this);
    kill();
    m_process.waitForFinished();
}

void LimitedProcess::write(const QByteArray &input)
{
    if (m_process.state() != QProcess::NotRunning)
        m_process.write(input);
}

void LimitedProcess::closeInput()
{
    m_process.closeWriteChannel();
}

void LimitedProcess::kill()
{
    m_pollTimer.stop();
    m_measuring.discard();
    m_process.kill();
    if (m_group > 0)
        killTree(m_group);
}

void LimitedProcess::read(QProcess::ProcessChannel channel)
{
    const QByteArray bytes = channel == QProcess::StandardOutput ? m_process.readAllStandardOutput()
                                                                 : m_process.readAllStandardError();
    const qint64 bytesLeft = limits::scriptOutputBytes - m_printedBytes;
    m_printedBytes += bytes.size();
    if (bytesLeft > 0)
        emit printed(channel, bytes.left(bytesLeft));
    if (bytes.size() > bytesLeft)
        killForViolation(tr("It passed the limit of %1 MiB of output.")
                             .arg(limits::scriptOutputBytes / limits::MiB));
}

void LimitedProcess::killForViolation(const QString &violation)
{
    if (violation.isEmpty() || !m_violation.isEmpty())
        return;
    m_violation = violation;
    kill();
}

} // namespace sw
