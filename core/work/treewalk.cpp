#include "core/work/treewalk.h"

#include "core/base/tr.h"

#include <QFile>
#include <QScopeGuard>

#include <cerrno>
#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace sw {

namespace {

using Kind = WalkedEntry::Kind;
using Visit = std::function<Result<WalkStep>(const WalkedEntry &)>;

constexpr int deepestFolder = 200;

tl::unexpected<Error> unreadable(const QByteArray &path)
{
    return fail(Tr::tr("%1 cannot be read: %2.").arg(QFile::decodeName(path), qt_error_string()));
}

qint64 nanoseconds(const timespec &time)
{
    return time.tv_sec * 1'000'000'000 + time.tv_nsec;
}

/// A file's times come from a clock that ticks every few milliseconds.
qint64 startOfRecentTime()
{
    timespec now{};
    clock_gettime(CLOCK_REALTIME_COARSE, &now);
    return nanoseconds(now);
}

quint64 stampOf(const struct stat &status)
{
    return qHashMulti(1, status.st_ino, status.st_size, status.st_mode,
                      nanoseconds(status.st_ctim));
}

Kind kindOf(mode_t mode)
{
    if (S_ISREG(mode))
        return Kind::File;
    if (S_ISDIR(mode))
        return Kind::Folder;
    return S_ISLNK(mode) ? Kind::Link : Kind::Other;
}

const char *nameOf(const WalkedEntry &entry)
{
    return entry.path.constData() + entry.path.lastIndexOf('/') + 1;
}

struct Walker
{
    Locked locked;
    const Visit &visit;
    const qint64 recent = startOfRecentTime();

    Result<> walk(int parent, const char *name, const QByteArray &path, int depth) const
    {
        if (depth > deepestFolder)
            return fail(
                Tr::tr("Folders are nested deeper than the limit of %1.").arg(deepestFolder),
                "limit");
        const int handle =
            openat(parent, name, O_RDONLY | O_DIRECTORY | O_CLOEXEC | (depth > 0 ? O_NOFOLLOW : 0));
        DIR *listing = handle < 0 ? nullptr : fdopendir(handle);
        if (!listing)
            return unreadable(depth > 0 ? path : QByteArray(name));
        const QScopeGuard close([listing] { closedir(listing); });

        WalkedEntry entry{.folderHandle = handle};
        while (const dirent *found = readdir(listing)) {
            const QByteArrayView child(static_cast<const char *>(found->d_name));
            struct stat status = {};
            if (child == "." || child == "..")
                continue;
            entry.path = depth > 0 ? path + '/' : QByteArray();
            entry.path.append(child);
            if (!statAndUnlock(handle, child.data(), status)) {
                if (errno == ENOENT)
                    continue;
                return unreadable(entry.path);
            }
            entry.kind = kindOf(status.st_mode);
            entry.mode = quint16(status.st_mode & 0777);
            entry.size = entry.kind == Kind::Folder ? 0 : status.st_size;
            entry.stamp = nanoseconds(status.st_ctim) < recent ? stampOf(status) : 0;
            const Result<WalkStep> step = visit(entry);
            if (!step)
                return fail(step.error());
            if (entry.kind != Kind::Folder || *step == WalkStep::Skip)
                continue;
            if (const Result<> walked =
                    walk(handle, child.data(), QByteArray(entry.path), depth + 1);
                !walked)
                return walked;
        }
        return {};
    }

    bool statAndUnlock(int folder, const char *name, struct stat &status) const
    {
        if (fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) != 0)
            return false;
        const mode_t needed = S_ISDIR(status.st_mode) ? S_IRWXU : S_IRUSR;
        if (locked == Locked::Fail || S_ISLNK(status.st_mode)
            || (status.st_mode & needed) == needed)
            return true;
        return fchmodat(folder, name, status.st_mode | needed, AT_SYMLINK_NOFOLLOW) == 0
               && fstatat(folder, name, &status, AT_SYMLINK_NOFOLLOW) == 0;
    }
};

} // namespace

Result<> WalkedEntry::read(const std::function<Result<>(QByteArrayView)> &take) const
{
    std::array<char, 65'536> buffer;
    if (kind == Kind::Link) {
        const ssize_t length =
            readlinkat(folderHandle, nameOf(*this), buffer.data(), buffer.size());
        return length < 0 ? unreadable(path) : take({buffer.data(), length});
    }
    // It does not block, in case a pipe has taken the file's place.
    const int file =
        openat(folderHandle, nameOf(*this), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return unreadable(path);
    const QScopeGuard closing([file] { close(file); });
    for (qint64 left = size; left > 0;) {
        const ssize_t length = ::read(file, buffer.data(), std::min<qint64>(left, buffer.size()));
        if (length <= 0)
            return length < 0 ? unreadable(path) : Result<>();
        left -= length;
        if (const Result<> taken = take({buffer.data(), length}); !taken)
            return taken;
    }
    return {};
}

Result<QByteArray> WalkedEntry::readAll() const
{
    QByteArray bytes;
    const auto append = [&](QByteArrayView piece) {
        bytes.append(piece);
        return Result<>();
    };
    return read(append).map([&] { return std::move(bytes); });
}

Result<> walkTree(const QString &root, Locked locked, const Visit &visit)
{
    const QByteArray path = QFile::encodeName(root);
    if (locked == Locked::Unlock)
        chmod(path, S_IRWXU);
    return Walker{locked, visit}.walk(AT_FDCWD, path, {}, 0);
}

Result<quint64> createEntry(const QByteArray &path, Kind kind, quint16 mode,
                            QByteArrayView contents)
{
    struct stat status = {};
    bool isMade = false;
    if (kind == Kind::Folder) {
        isMade = mkdir(path, mode | S_IRWXU) == 0 && lstat(path, &status) == 0;
    } else if (kind == Kind::Link) {
        isMade = symlink(contents.toByteArray(), path) == 0 && lstat(path, &status) == 0;
    } else if (const int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
               file >= 0) {
        ssize_t length = 1;
        while (!contents.isEmpty() && (length = write(file, contents.data(), contents.size())) > 0)
            contents = contents.sliced(length);
        isMade = length > 0 && fstat(file, &status) == 0;
        // The umask may have taken some bits.
        if (isMade && (status.st_mode & 0777) != mode)
            isMade = fchmod(file, mode) == 0 && fstat(file, &status) == 0;
        close(file);
    }
    if (!isMade)
        return fail(
            Tr::tr("%1 cannot be written: %2.").arg(QFile::decodeName(path), qt_error_string()));
    return stampOf(status);
}

void removeTree(const QByteArray &path)
{
    struct stat status = {};
    if (unlink(path) == 0 || lstat(path, &status) != 0 || !S_ISDIR(status.st_mode))
        return;
    // One level at a time, with each subfolder's contents moved up, so that no depth is too much.
    chmod(path, S_IRWXU);
    for (int moved = 0; rmdir(path) != 0 && errno == ENOTEMPTY;) {
        bool hasProgressed = false;
        const Visit flatten = [&](const WalkedEntry &entry) {
            const char *name = nameOf(entry);
            if (unlinkat(entry.folderHandle, name, entry.kind == Kind::Folder ? AT_REMOVEDIR : 0)
                == 0) {
                hasProgressed = true;
                return WalkStep::Skip;
            }
            if (!entry.path.contains('/'))
                return WalkStep::Enter;
            const QByteArray aside = path + "/.removed-" + QByteArray::number(++moved);
            if (renameat(entry.folderHandle, name, AT_FDCWD, aside) == 0)
                hasProgressed = true;
            return WalkStep::Skip;
        };
        if (!Walker{Locked::Unlock, flatten}.walk(AT_FDCWD, path, {}, 0) || !hasProgressed)
            return;
    }
}

} // namespace sw
