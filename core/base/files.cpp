#include "core/base/files.h"

#include "core/base/textfile.h"
#include "core/base/tr.h"

#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

#include <filesystem>

namespace sw {

bool isPresent(const QString &path)
{
    return !fileId(path).isEmpty();
}

Result<> checkFree(const QString &path)
{
    if (isPresent(path))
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

Result<> moveAnywhere(const QString &from, const QString &to)
{
    if (const Result<> free = checkFree(to); !free)
        return free;
    std::error_code error;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(),
                            QFileInfo(to).filesystemFilePath(), error);
    if (error != std::errc::cross_device_link)
        return error ? movePath(from, to) : Result<>();
    if (const Result<> copied = copyPath(from, to); !copied) {
        removePath(to);
        return copied;
    }
    removePath(from);
    if (QFileInfo::exists(from))
        return fail(
            Tr::tr("It was copied to %1, but not all of %2 could be removed.").arg(to, from));
    return {};
}

Result<> moveToTrash(const QString &path)
{
    // If this folder is missing, Qt uses the working directory as the trash.
    if (const Result<> made =
            makeFolder(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
        !made)
        return made;
    if (QFile file(path); !file.moveToTrash())
        return fail(Tr::tr("%1 cannot be moved to the trash, so it was kept: %2")
                        .arg(path, file.errorString()));
    return {};
}

Result<> copyPath(const QString &from, const QString &to)
{
    using std::filesystem::copy_options;
    std::error_code error;
    std::filesystem::copy(QFile::encodeName(from).toStdString(),
                          QFile::encodeName(to).toStdString(),
                          copy_options::recursive | copy_options::copy_symlinks, error);
    if (error)
        return fail(
            Tr::tr("%1 cannot be copied: %2.").arg(from, QString::fromLocal8Bit(error.message())));
    return {};
}

void removePath(const QString &path)
{
    std::error_code ignored;
    std::filesystem::remove_all(QFile::encodeName(path).toStdString(), ignored);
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
