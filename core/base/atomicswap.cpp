#include "core/base/atomicswap.h"

#include "core/base/tr.h"

#include <QFile>
#include <QScopeGuard>

#include <cstdio>
#include <fcntl.h>
#include <unistd.h>

namespace sw {

bool swapAtomically(const QString &path, const QString &otherPath)
{
    return renameat2(AT_FDCWD, QFile::encodeName(path), AT_FDCWD, QFile::encodeName(otherPath),
                     RENAME_EXCHANGE)
           == 0;
}

Result<> renameAtomically(const QString &from, const QString &to)
{
    if (std::rename(QFile::encodeName(from), QFile::encodeName(to)) != 0)
        return fail(Tr::tr("%1 cannot be put in place: %2.").arg(to, qt_error_string()));
    return {};
}

Result<> flushToDisk(const QString &folder)
{
    const int descriptor = ::open(QFile::encodeName(folder), O_RDONLY | O_CLOEXEC);
    const auto release = qScopeGuard([descriptor] { ::close(descriptor); });
    if (syncfs(descriptor) != 0)
        return fail(Tr::tr("%1 cannot be written: %2.").arg(folder, qt_error_string()));
    return {};
}

} // namespace sw
