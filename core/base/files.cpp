#include "core/base/files.h"

#include "core/base/textfile.h"
#include "core/base/tr.h"

#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace sw {

Result<> checkFree(const QString &path)
{
    if (const QFileInfo info(path); info.exists() || info.isSymLink())
        return fail(Tr::tr("%1 already exists. Choose another name.").arg(path));
    return {};
}

Result<> makeFolder(const QString &path)
{
    if (!QDir().mkpath(path))
        return fail(Tr::tr("The folder %1 cannot be created.").arg(path));
    return {};
}

Result<> writeFile(const QString &path, const QByteArray &bytes)
{
    // commit() alone does not notice a buffer that cannot be written.
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush()
        || !file.commit())
        return fail(Tr::tr("%1 cannot be written: %2.").arg(path, file.errorString()));
    return {};
}

Result<> createFile(const QString &path, const QString &text)
{
    return checkFree(path)
        .and_then([&] { return makeFolder(QFileInfo(path).path()); })
        .and_then([&] { return TextFile().write(path, text); })
        .map([](const TextFile &) {});
}

Result<> movePath(const QString &from, const QString &to)
{
    if (from != to && !QDir().rename(from, to))
        return fail(Tr::tr("%1 cannot be renamed. Check the permissions of its folder.").arg(from));
    return {};
}

Result<> moveToTrash(const QString &path)
{
    // Where this folder is missing, Qt takes the working directory for the trash.
    if (const Result<> made =
            makeFolder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
        !made)
        return made;
    if (QFile file(path); !file.moveToTrash())
        return fail(Tr::tr("%1 cannot be moved to the trash, so it was kept: %2")
                        .arg(path, file.errorString()));
    return {};
}

bool leadsInto(const QString &path, const QString &folder)
{
    QFileInfo existing(QDir::cleanPath(path));
    while (!existing.exists() && !existing.isSymLink() && !existing.isRoot())
        existing.setFile(existing.absolutePath());
    const QString root = QFileInfo(folder).canonicalFilePath();
    return !root.isEmpty() && (existing.canonicalFilePath() + u'/').startsWith(root + u'/');
}

} // namespace sw
