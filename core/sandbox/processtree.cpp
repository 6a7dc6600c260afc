#include "core/sandbox/processtree.h"

#include "core/base/inputlimits.h"

#include <QDir>
#include <QHash>
#include <QProcess>

#include <csignal>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace sw {
namespace {

/// Runs in the child, between fork and exec.
void confine(qint64 fileBytes)
{
    const auto limit = [](auto resource, rlim_t most) {
        const rlimit bounds{most, most};
        setrlimit(resource, &bounds);
    };
    // In a new session, one signal reaches the whole group, and the script has no terminal to
    // inject input into.
    setsid();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    close_range(3, ~0U, CLOSE_RANGE_CLOEXEC);
    // RLIMIT_AS would not do: Node reserves far more address space than it uses.
    limit(RLIMIT_DATA, limits::scriptMemoryBytes);
    limit(RLIMIT_FSIZE, fileBytes + 1);
    limit(RLIMIT_CORE, 0);
    setpriority(PRIO_PROCESS, 0, 10);
}

} // namespace

void confineTree(QProcess &process, qint64 fileBytes)
{
    process.setChildProcessModifier(std::bind_front(confine, fileBytes));
}

void killTree(qint64 root)
{
    killpg(pid_t(root), SIGKILL);
}

TreeUsage measureTree(qint64 root, qsizetype maxProcesses)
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
    for (qsizetype i = 0; i < tree.size() && tree.size() <= maxProcesses; ++i) {
        residentBytes += pages.value(tree[i]) * getpagesize();
        tree += children.values(tree[i]);
    }
    return {tree.size(), residentBytes};
}

} // namespace sw
