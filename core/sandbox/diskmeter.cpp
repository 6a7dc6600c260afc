#include "core/sandbox/diskmeter.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"

#include <QElapsedTimer>
#include <QFileInfo>
#include <QScopeGuard>

#include <dirent.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <unistd.h>

namespace sw {
namespace {

constexpr qint64 smallestFileBytes = 4096;
constexpr int deepestFolder = 128;

/// Follows no link. A script could hide files by taking away our right to list their folder.
DIR *openToMeasure(int parent, const char *name)
{
    const int handle = openat(parent, name, O_PATH | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (handle < 0)
        return nullptr;
    const QByteArray path = "/proc/self/fd/" + QByteArray::number(handle);
    constexpr mode_t listable = S_IRUSR | S_IXUSR;
    if (struct stat status = {};
        fstat(handle, &status) == 0 && (status.st_mode & listable) != listable)
        chmod(path, status.st_mode | listable);
    DIR *listing = opendir(path);
    close(handle);
    return listing;
}

} // namespace

QString DiskMeter::violation(qint64 otherBytes)
{
    const Usage now = usageOfFileSystem();
    m_fileSystem = {std::min(m_fileSystem.bytes, now.bytes),
                    std::min(m_fileSystem.files, now.files)};
    const Usage atMost{m_folder.bytes + otherBytes + now.bytes - m_fileSystem.bytes,
                       m_folder.files + now.files - m_fileSystem.files};
    if (!m_nextReading.hasExpired() && !exceedsQuota(atMost))
        return {};

    QElapsedTimer clock;
    clock.start();
    m_fileSystem = now;
    m_folder = {};
    addFolder(AT_FDCWD, QFile::encodeName(QFileInfo(m_quota.folder).canonicalFilePath()), 0);
    // About a hundredth of a core.
    m_nextReading.setRemainingTime(std::min<qint64>(100 * clock.elapsed(), 10'000));

    if (m_isTooDeep)
        return Tr::tr("It passed the limit of %1 levels of folders.").arg(deepestFolder);
    if (m_quota.files > 0 && m_folder.files > m_quota.files)
        return Tr::tr("It passed the limit of %L1 files.").arg(m_quota.files);
    if (m_folder.bytes + otherBytes > m_quota.bytes)
        return Tr::tr("It passed the limit of %L1 MiB on disk.").arg(m_quota.bytes / limits::MiB);
    return {};
}

bool DiskMeter::exceedsQuota(const Usage &usage) const
{
    return usage.bytes > m_quota.bytes || (m_quota.files > 0 && usage.files > m_quota.files);
}

DiskMeter::Usage DiskMeter::usageOfFileSystem() const
{
    struct statvfs status = {};
    statvfs(QFile::encodeName(m_quota.folder), &status);
    return {qint64((status.f_blocks - status.f_bfree) * status.f_frsize),
            qint64(status.f_files - status.f_ffree)};
}

void DiskMeter::addFolder(int parent, const char *name, int depth)
{
    if (depth > deepestFolder) {
        m_isTooDeep = true;
        return;
    }
    DIR *listing = openToMeasure(parent, name);
    if (!listing)
        return;
    const auto closer = qScopeGuard([listing] { closedir(listing); });
    while (const dirent *entry = readdir(listing)) {
        const auto *child = static_cast<const char *>(entry->d_name);
        struct stat status = {};
        if (qstrcmp(child, ".") == 0 || qstrcmp(child, "..") == 0
            || fstatat(dirfd(listing), child, &status, AT_SYMLINK_NOFOLLOW) != 0)
            continue;
        ++m_folder.files;
        // Space can be reserved past a file's end, and a sparse file grows once it is copied.
        m_folder.bytes +=
            std::max<qint64>({status.st_size, status.st_blocks * 512, smallestFileBytes});
        if (S_ISDIR(status.st_mode))
            addFolder(dirfd(listing), child, depth + 1);
        if (exceedsQuota(m_folder))
            return;
    }
}

} // namespace sw
