#include "core/script/limitedprocess.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"

#include <QDir>
#include <QDirIterator>

#include <csignal>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace sw {
namespace {

/// Runs in the child, before the program does.
void confine(qint64 fileBytes)
{
    const auto limit = [](auto resource, rlim_t most) {
        const rlimit bounds{most, most};
        setrlimit(resource, &bounds);
    };
    // One signal then reaches the whole group, and it has no terminal to type into.
    setsid();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    close_range(3, ~0U, CLOSE_RANGE_CLOEXEC);
    // Not the address space, of which Node reserves far more than it uses.
    limit(RLIMIT_DATA, limits::scriptMemoryBytes);
    limit(RLIMIT_FSIZE, fileBytes + 1);
    limit(RLIMIT_CORE, 0);
    setpriority(PRIO_PROCESS, 0, 10);
}

/// The system's limits hold for one process, and a script can start many.
QString breachOfTree(qint64 root)
{
    QMultiHash<qint64, qint64> children;
    QHash<qint64, qint64> pages;
    for (const QString &id : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        QFile status("/proc/" + id + "/stat");
        const QByteArray line = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
        const QByteArrayList fields = line.mid(line.lastIndexOf(')') + 2).split(' '); // proc(5)
        children.insert(fields.value(1).toLongLong(), id.toLongLong());
        pages.insert(id.toLongLong(), fields.value(21).toLongLong());
    }
    QList<qint64> tree = {root};
    qint64 residentBytes = 0;
    for (qsizetype i = 0; i < tree.size(); ++i) {
        residentBytes += pages.value(tree[i]) * getpagesize();
        tree += children.values(tree[i]);
        if (tree.size() > limits::scriptProcesses)
            return Tr::tr("It passed the limit of %1 processes.").arg(limits::scriptProcesses);
    }
    return residentBytes > limits::scriptMemoryBytes
               ? Tr::tr("It passed the limit of %L1 MiB of memory.")
                     .arg(limits::scriptMemoryBytes / limits::MiB)
               : QString();
}

QString breachOfRoom(const LimitedProcess::Room &room)
{
    constexpr qint64 blockBytes = 4096;
    qint64 bytes = 0;
    QDirIterator entries(room.folder,
                         QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot | QDir::NoSymLinks,
                         QDirIterator::Subdirectories);
    while (entries.hasNext()) {
        if ((bytes += std::max(entries.nextFileInfo().size(), blockBytes)) > room.bytes)
            return Tr::tr("It passed the limit of %L1 MiB on disk.").arg(room.bytes / limits::MiB);
    }
    return {};
}

} // namespace

LimitedProcess::LimitedProcess(const CommandLine &command, Room room)
    : m_measuring(std::bind_front(&LimitedProcess::endFor, this))
{
    m_process.setProcessEnvironment(command.environment);
    m_process.setWorkingDirectory(command.workingFolder);
    m_process.setChildProcessModifier(std::bind_front(confine, room.bytes));
    m_watch.callOnTimeout(this, [this, room] {
        m_measuring.start([room, root = m_group] {
            const QString breach = breachOfTree(root);
            return breach.isEmpty() ? breachOfRoom(room) : breach;
        });
    });
    connect(&m_process, &QProcess::channelReadyRead, this,
            [this](int channel) { read(QProcess::ProcessChannel(channel)); });
    connect(&m_process, &QProcess::finished, this, [this](int code, QProcess::ExitStatus status) {
        kill();
        m_group = 0;
        if (!m_breach.isEmpty())
            emit finished(fail(m_breach, "limit"));
        else // As a shell reports a signal.
            emit finished(status == QProcess::NormalExit ? code : 128 + code);
    });
    // Queued, since this can come before the constructor has returned.
    connect(
        &m_process, &QProcess::errorOccurred, this,
        [this](QProcess::ProcessError error) {
            if (error != QProcess::FailedToStart)
                return;
            m_watch.stop();
            m_group = 0;
            emit finished(fail(tr("It cannot be started: %1").arg(m_process.errorString())));
        },
        Qt::QueuedConnection);

    m_process.start(command.program, command.arguments);
    m_group = m_process.processId();

    m_watch.start(std::chrono::milliseconds(200));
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
    m_watch.stop();
    m_measuring.discard();
    m_process.kill();
    if (m_group > 0)
        killpg(pid_t(m_group), SIGKILL);
}

void LimitedProcess::read(QProcess::ProcessChannel channel)
{
    const QByteArray bytes = channel == QProcess::StandardOutput ? m_process.readAllStandardOutput()
                                                                 : m_process.readAllStandardError();
    const qint64 room = limits::scriptOutputBytes - m_printedBytes;
    m_printedBytes += bytes.size();
    if (room > 0)
        emit printed(channel, bytes.left(room));
    if (bytes.size() > room)
        endFor(tr("It passed the limit of %1 MiB of output.")
                   .arg(limits::scriptOutputBytes / limits::MiB));
}

void LimitedProcess::endFor(const QString &breach)
{
    if (breach.isEmpty() || !m_breach.isEmpty())
        return;
    m_breach = breach;
    kill();
}

} // namespace sw
