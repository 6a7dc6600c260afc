#include "core/share/atomicswap.h"

#include <QFile>

#include <cstdio>
#include <fcntl.h>

namespace sw {

bool swapAtomically(const QString &path, const QString &otherPath)
{
    return renameat2(AT_FDCWD, QFile::encodeName(path), AT_FDCWD, QFile::encodeName(otherPath),
                     RENAME_EXCHANGE)
           == 0;
}

} // namespace sw
