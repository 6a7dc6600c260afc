#include "core/base/filestamp.h"

#include <QFile>
#include <QHashFunctions>

#include <fcntl.h>
#include <sys/stat.h>

namespace sw {

/// Uses ctime, which unlike mtime cannot be set back.
size_t fileStamp(const QString &path, size_t seed)
{
    struct stat status = {};
    stat(QFile::encodeName(path), &status);
    return qHashMulti(seed, status.st_ino, status.st_size, status.st_ctim.tv_sec,
                      status.st_ctim.tv_nsec);
}

/// Inode numbers are reused, but not with the same birth time.
QString fileId(const QString &path)
{
    struct statx status = {};
    if (statx(AT_FDCWD, QFile::encodeName(path), AT_SYMLINK_NOFOLLOW, STATX_INO | STATX_BTIME,
              &status)
        != 0)
        return {};
    return QString::asprintf("%llx-%llx-%x", qulonglong(status.stx_ino),
                             qulonglong(status.stx_btime.tv_sec), status.stx_btime.tv_nsec);
}

QString lastingFileId(const QString &path)
{
    const QString id = fileId(path);
    return id.endsWith("-0-0") ? QString() : id;
}

} // namespace sw
