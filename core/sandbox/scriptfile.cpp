#include "core/sandbox/scriptfile.h"

#include "core/base/files.h"
#include "core/base/inputlimits.h"
#include "core/base/textfile.h"
#include "core/base/tr.h"

#include <QDir>

namespace sw {

QByteArray asPlainText(const QByteArray &script)
{
    const Result<TextFile> file = TextFile::decode(script);
    return file ? file->text().toUtf8() : script;
}

void putFile(QList<ScriptFile> &files, const ScriptFile &file)
{
    files.removeIf([&](const ScriptFile &other) { return other.name == file.name; });
    files.append(file);
}

Result<QList<ScriptFile>> readScriptFiles(const QStringList &paths)
{
    QList<ScriptFile> files;
    qint64 bytes = 0;
    for (const QString &path : paths) {
        const QFileInfo info(path);
        QFile file(path);
        if (!info.isFile() || !file.open(QIODevice::ReadOnly))
            return fail(Tr::tr("%1 is not a file that can be read.").arg(path));
        bytes += file.size();
        if (bytes > limits::skillFolderBytes)
            return fail(Tr::tr("The files pass the limit of %1 MiB.")
                            .arg(limits::skillFolderBytes / limits::MiB));
        if (std::ranges::count(files, info.fileName(), &ScriptFile::name) > 0)
            return fail(Tr::tr("Two files are called %1.").arg(info.fileName()));
        files.append({info.fileName(), file.readAll()});
    }
    return files;
}

Result<QString> saveInto(const QString &folder, const ScriptFile &file)
{
    const QFileInfo wanted(QDir(folder).absoluteFilePath(file.name));
    if (!leadsInto(wanted.path(), folder))
        return fail(Tr::tr("%1 does not lead into %2.").arg(file.name, folder));
    QString path = wanted.filePath();
    for (int number = 2; !checkFree(path); ++number)
        path = wanted.dir().filePath(wanted.baseName() + u'-' + QString::number(number)
                                     + wanted.fileName().sliced(wanted.baseName().size()));
    return makeFolder(wanted.path()).and_then([&] { return writeFile(path, file.data); }).map([&] {
        return path;
    });
}

} // namespace sw
