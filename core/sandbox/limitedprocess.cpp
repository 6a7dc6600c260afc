#include "core/sandbox/limitedprocess.h"

#include "core/base/tr.h"
#include "core/sandbox/processtree.h"

#include <QLocale>
#include <QtConcurrentRun>
#include <QtCore/qapplicationstatic.h>

namespace sw {
namespace {

// Not the global pool, where a long job would hold up the checks.
Q_APPLICATION_STATIC(QThreadPool, measuringPool)

Result<> checkDisk(DiskMeter &meter, qint64 otherBytes)
{
    if (const QString violation = meter.violation(otherBytes); !violation.isEmpty())
        return fail(violation, "disk");
    return {};
}

/// Resource limits apply to each process separately, and a script can start many.
Result<> checkTree(qint64 root, DiskMeter &meter)
{
    const QList<TreeMember> tree = listTree(root, limits::scriptProcesses);
    if (tree.size() > limits::scriptProcesses)
        return fail(Tr::tr("It passed the limit of %1 processes.").arg(limits::scriptProcesses),
                    "limit");
    if (exceedsMemory(tree, limits::scriptMemoryBytes))
        return fail(Tr::tr("It passed the limit of %L1 MiB of memory.")
                        .arg(limits::scriptMemoryBytes / limits::MiB),
                    "limit");
    return checkDisk(meter, unlinkedBytesOf(tree));
}

} // namespace

LimitedProcess::LimitedProcess(const CommandLine &command, DiskQuota quota, qint64 outputBytes)
    : m_quota(std::move(quota))
    , m_outputBytes(outputBytes)
    , m_meter(std::make_shared<DiskMeter>(m_quota))
{
    m_process.setProcessEnvironment(command.environment);
    m_process.setWorkingDirectory(command.workingFolder);
    confineTree(m_process, m_quota.bytes);
    m_pollTimer.callOnTimeout(this, &LimitedProcess::poll);
    connect(&m_polling, &QFutureWatcherBase::finished, this, [this] {
        if (const Result<> held = m_polling.result(); !held && m_pollTimer.isActive())
            killForViolation(held.error());
    });
    connect(&m_process, &QProcess::channelReadyRead, this,
            [this](int channel) { read(QProcess::ProcessChannel(channel)); });
    connect(&m_process, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        onExit(status == QProcess::NormalExit ? code : 128 + code); // As a shell reports a signal.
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
    m_wasKilled = true;
    endTree();
}

void LimitedProcess::endTree()
{
    m_pollTimer.stop();
    m_process.kill();
    if (m_group > 0)
        killTree(m_group);
}

void LimitedProcess::poll()
{
    if (m_polling.isRunning() || m_group <= 0)
        return;
    m_polling.setFuture(QtConcurrent::run(
        measuringPool(), [root = m_group, meter = m_meter] { return checkTree(root, *meter); }));
}

void LimitedProcess::onExit(int exitStatus)
{
    endTree();
    m_group = 0;
    if (m_violation) {
        emit finished(fail(*m_violation));
        return;
    }
    if (m_wasKilled) {
        emit finished(exitStatus);
        return;
    }
    connect(&m_lastCheck, &QFutureWatcherBase::finished, this, [this, exitStatus] {
        emit finished(m_lastCheck.result().map([&] { return exitStatus; }));
    });
    m_lastCheck.setFuture(QtConcurrent::run(measuringPool(), [quota = m_quota] {
        DiskMeter meter(quota);
        return checkDisk(meter, 0);
    }));
}

void LimitedProcess::read(QProcess::ProcessChannel channel)
{
    const QByteArray bytes = channel == QProcess::StandardOutput ? m_process.readAllStandardOutput()
                                                                 : m_process.readAllStandardError();
    const qint64 bytesLeft = m_outputBytes - m_printedBytes;
    m_printedBytes += bytes.size();
    if (bytesLeft > 0)
        emit printed(channel, bytes.left(bytesLeft));
    if (bytes.size() <= bytesLeft)
        return;
    const QString limit = m_outputBytes % limits::MiB == 0
                              ? u"%1 MiB"_s.arg(m_outputBytes / limits::MiB)
                              : QLocale().formattedDataSize(m_outputBytes);
    killForViolation({tr("It passed the limit of %1 of output.").arg(limit), "limit"});
}

void LimitedProcess::killForViolation(const Error &violation)
{
    if (m_violation)
        return;
    m_violation = violation;
    kill();
}

} // namespace sw
