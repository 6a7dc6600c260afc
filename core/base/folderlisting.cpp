#include "core/base/folderlisting.h"

#include "core/base/tr.h"

#include <QFile>

#include <dirent.h>
#include <fcntl.h>
#include <memory>
#include <sys/stat.h>

namespace sw {

Result<QList<FolderEntry>> entriesOf(const QString &folder)
{
    using Kind = FolderEntry::Kind;
    const auto unreadable = [&] {
        return fail(Tr::tr("%1 cannot be read: %2.").arg(folder, qt_error_string()), "unreadable");
    };
    const auto close = [](DIR *opened) { closedir(opened); };
    const std::unique_ptr<DIR, decltype(close)> listing(opendir(QFile::encodeName(folder)));
    if (!listing)
        return unreadable();
    QList<FolderEntry> entries;
    for (errno = 0; const dirent *found = readdir(listing.get()); errno = 0) {
        const QByteArrayView name(static_cast<const char *>(found->d_name));
        if (name == "." || name == "..")
            continue;
        struct stat status = {};
        if (fstatat(dirfd(listing.get()), name.data(), &status, AT_SYMLINK_NOFOLLOW) != 0) {
            if (errno == ENOENT)
                continue;
            return unreadable();
        }
        Kind kind = S_ISREG(status.st_mode) ? Kind::File : Kind::Other;
        if (S_ISDIR(status.st_mode) || S_ISLNK(status.st_mode))
            kind = S_ISDIR(status.st_mode) ? Kind::Folder : Kind::Link;
        entries.append({QString::fromUtf8(name), isExactName(name) ? kind : Kind::Other,
                        status.st_size, (status.st_mode & S_IXUSR) != 0});
    }
    if (errno != 0)
        return unreadable();
    std::ranges::sort(entries, {}, &FolderEntry::name);
    return entries;
}

bool isExactName(QByteArrayView name)
{
    return QString::fromUtf8(name).toUtf8() == name;
}

QString joinedPath(const QString &folder, const QString &name)
{
    return folder.isEmpty() || name.isEmpty() ? folder + name : folder + u'/' + name;
}

bool liesWithin(QStringView path, QStringView folder)
{
    return folder.isEmpty()
           || (path.startsWith(folder)
               && (path.size() == folder.size() || path[folder.size()] == u'/'));
}

QString parentOf(const QString &path)
{
    return path.first(std::max<qsizetype>(path.lastIndexOf(u'/'), 0));
}

QString lastComponentOf(const QString &path)
{
    return path.sliced(path.lastIndexOf(u'/') + 1);
}

} // namespace sw
