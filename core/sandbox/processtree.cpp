#include "core/sandbox/processtree.h"

#include "core/base/inputlimits.h"

#include <QDeadlineTimer>
#include <QHash>
#include <QProcess>
#include <QSet>

#include <array>
#include <csignal>
#include <fcntl.h>
#include <filesystem>
#include <mutex>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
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

/// The start of one of a process's files. On failure it is empty, and `errno` says why.
QByteArray readProcFile(qint64 id, const char *name)
{
    const int file = open("/proc/" + QByteArray::number(id) + '/' + name, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return {};
    std::array<char, 1024> buffer{};
    const ssize_t size = read(file, buffer.data(), buffer.size());
    close(file);
    return {buffer.data(), std::max<ssize_t>(size, 0)};
}

/// The entries of a folder in /proc whose names are numbers.
QList<qint64> numbersIn(const std::string &folder)
{
    QList<qint64> numbers;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error); entry != end(entry);
         entry.increment(error)) {
        bool isNumber = false;
        const qint64 number = QByteArray(entry->path().filename().c_str()).toLongLong(&isNumber);
        if (isNumber)
            numbers.append(number);
    }
    return numbers;
}

struct ProcessTable
{
    QMultiHash<qint64, qint64> children;
    QHash<qint64, qint64> residentBytes;
};

/// Commands that run at the same time share one reading of /proc.
ProcessTable recentProcessTable()
{
    static std::mutex mutex;
    static ProcessTable table;
    static QDeadlineTimer expiry;
    const std::scoped_lock lock(mutex);
    if (!expiry.hasExpired())
        return table;
    table = {};
    for (const qint64 id : numbersIn("/proc")) {
        const QByteArray line = readProcFile(id, "stat");
        const QByteArrayList fields = line.mid(line.lastIndexOf(')') + 2).split(' '); // proc(5)
        table.children.insert(fields.value(1).toLongLong(), id);
        table.residentBytes.insert(id, fields.value(21).toLongLong() * getpagesize());
    }
    expiry.setRemainingTime(150);
    return table;
}

/// The proportional set size, in which a page that n processes share counts as 1/n for each.
qint64 proportionalBytes(const QList<TreeMember> &tree)
{
    qint64 bytes = 0;
    for (const TreeMember &process : tree) {
        errno = 0;
        const QByteArray summary = readProcFile(process.id, "smaps_rollup");
        if (const qsizetype start = summary.indexOf("\nPss:"); start >= 0)
            bytes +=
                summary.sliced(start).simplified().split(' ').value(1).toLongLong() * limits::KiB;
        else if (errno == EACCES) // Otherwise it has ended.
            bytes += process.residentBytes;
    }
    return bytes;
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

QList<TreeMember> listTree(qint64 root, qsizetype maxProcesses)
{
    const ProcessTable table = recentProcessTable();
    QList<TreeMember> tree = {{root, table.residentBytes.value(root)}};
    for (qsizetype i = 0; i < tree.size() && tree.size() <= maxProcesses; ++i) {
        for (const qint64 child : table.children.values(tree[i].id))
            tree.append({child, table.residentBytes.value(child)});
    }
    return tree;
}

bool exceedsMemory(const QList<TreeMember> &tree, qint64 bytes)
{
    qint64 resident = 0;
    for (const TreeMember &process : tree)
        resident += process.residentBytes;
    // The resident size is an upper bound, and far cheaper to read.
    if (resident <= bytes || proportionalBytes(tree) <= bytes)
        return false;
    // Again, since the shares of processes that ended during the count were counted twice.
    return proportionalBytes(tree) > bytes;
}

qint64 unlinkedBytesOf(const QList<TreeMember> &tree)
{
    QSet<std::pair<quint64, quint64>> seen;
    qint64 bytes = 0;
    for (const TreeMember &process : tree) {
        const std::string folder = "/proc/" + std::to_string(process.id) + "/fd/";
        for (const qint64 descriptor : numbersIn(folder)) {
            struct stat file = {};
            if (stat((folder + std::to_string(descriptor)).c_str(), &file) != 0
                || !S_ISREG(file.st_mode) || file.st_nlink > 0
                || seen.contains({file.st_dev, file.st_ino}))
                continue;
            seen.insert({file.st_dev, file.st_ino});
            bytes += file.st_blocks * 512;
        }
    }
    return bytes;
}

} // namespace sw
