#include "core/base/filestamp.h"

#include <QFile>
#include <QHashFunctions>

#include <sys/stat.h>

namespace sw {

/// The time of the last change cannot be set back, as that of modification can.
size_t fileStamp(const QString &path, size_t seed)
{
    struct stat status = {};
    stat(QFile::encodeName(path), &status);
    return qHashMulti(seed, status.st_ino, status.st_size, status.st_ctim.tv_sec,
                      status.st_ctim.tv_nsec);
}

} // namespace sw
