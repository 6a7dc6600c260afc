#include "core/library/companions.h"

#include "core/base/files.h"
#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/markdown/spans.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace sw {
namespace {

QDir folderOf(const QString &skillPath)
{
    return QFileInfo(skillPath).dir();
}

/// Checks that the path is free, creates its parent folders, and returns it as an absolute path.
Result<QString> preparePlace(const QString &skillPath, const QString &relativePath)
{
    const QString typed = QString(relativePath).replace(u'\\', u'/');
    const QString path = QDir::cleanPath(folderOf(skillPath).absoluteFilePath(typed));
    if (typed.isEmpty() || typed.endsWith(u'/'))
        return fail(Tr::tr("Give the file a name, such as references/notes.md."));
    return checkCompanion(skillPath, path)
        .and_then([&] { return checkFree(path); })
        .and_then([&] { return makeFolder(QFileInfo(path).path()); })
        .map([&] { return path; });
}

QString folderForKind(const QFileInfo &file)
{
    static const QStringList scripts = {"py", "sh", "bash", "js", "mjs", "ts"};
    static const QStringList references = {"md", "txt", "rst"};
    const QString suffix = file.suffix().toLower();
    if (file.fileName() == "requirements.txt")
        return ".";
    if (scripts.contains(suffix))
        return "scripts";
    return references.contains(suffix) ? "references" : "assets";
}

} // namespace

Result<> checkCompanion(const QString &skillPath, const QString &path)
{
    if (!leadsInto(path, folderOf(skillPath).path()))
        return fail(Tr::tr("%1 does not lead into the skill's folder.").arg(path));
    return {};
}

Result<TextFile> readCompanion(const QString &skillPath, const QString &path, qint64 maxBytes)
{
    return checkCompanion(skillPath, path).and_then([&] { return TextFile::read(path, maxBytes); });
}

Result<QString> createCompanion(const QString &skillPath, const QString &relativePath,
                                const QString &text)
{
    return preparePlace(skillPath, relativePath).and_then([&](const QString &path) {
        return createFile(path, text).map([&] { return path; });
    });
}

Result<QString> importCompanion(const QString &skillPath, const QString &file)
{
    const QFileInfo original(file);
    if (!original.isFile() || original.size() > limits::skillFolderBytes)
        return fail(Tr::tr("Choose a file within the limit of %1 MiB.")
                        .arg(limits::skillFolderBytes / limits::MiB));
    return preparePlace(skillPath, folderForKind(original) + u'/' + original.fileName())
        .and_then([&](const QString &path) -> Result<QString> {
            if (QFile source(file); !source.copy(path))
                return fail(Tr::tr("%1 cannot be copied: %2").arg(file, source.errorString()));
            return path;
        });
}

Result<QString> moveCompanion(const QString &skillPath, const QString &path,
                              const QString &relativePath)
{
    if (folderOf(skillPath).filePath(relativePath) == path)
        return path;
    return checkCompanion(skillPath, QFileInfo(path).path())
        .and_then([&] { return preparePlace(skillPath, relativePath); })
        .and_then([&](const QString &target) {
            return movePath(path, target).map([&] { return target; });
        });
}

Result<QString> addCompanion(const QString &skillPath, const QString &relativePath,
                             const QByteArray &bytes)
{
    const QFileInfo wanted(relativePath);
    QString name = relativePath;
    for (int number = 2; isPresent(folderOf(skillPath).filePath(name)); ++number) {
        QFile other(folderOf(skillPath).filePath(name));
        if (other.size() == bytes.size() && checkCompanion(skillPath, other.fileName())
            && other.open(QIODevice::ReadOnly) && other.readAll() == bytes)
            return QDir::cleanPath(other.fileName());
        name = u"%1/%2-%3.%4"_s.arg(wanted.path(), wanted.completeBaseName(),
                                    QString::number(number), wanted.suffix());
    }
    return preparePlace(skillPath, name).and_then([&](const QString &path) {
        return writeFile(path, bytes).map([&] { return path; });
    });
}

Result<QString> adoptCompanion(const QString &skillPath, const QString &file)
{
    const QFileInfo original(file);
    if (original.isFile() && file.startsWith(folderOf(skillPath).path() + u'/')
        && checkCompanion(skillPath, file))
        return file;
    const QString name = folderForKind(original) + u'/' + original.fileName();
    QFile source(file);
    if (!isPresent(folderOf(skillPath).filePath(name)) || !original.isFile()
        || original.size() > limits::skillFolderBytes || !source.open(QIODevice::ReadOnly))
        return importCompanion(skillPath, file);
    return addCompanion(skillPath, name, source.readAll());
}

Result<QString> locateLinkTarget(const QString &skillPath, const QString &linkingPath,
                                 const QString &target)
{
    static const QRegularExpression notOfPath(
        uR"(^(?:\{baseDir\}|\$\{CLAUDE_SKILL_DIR\})/|[#?].*)"_s);
    const QString name = QUrl::fromPercentEncoding(QString(target).remove(notOfPath).toUtf8());
    for (const QString &base : {linkingPath, skillPath}) {
        const QString path = QDir::cleanPath(folderOf(base).path() + u'/' + name);
        if (QFileInfo(path).isFile() && checkCompanion(skillPath, path))
            return path;
    }
    return fail(Tr::tr("There is no file “%1”.").arg(name));
}

QString linkToCompanion(const QString &linkingPath, const QString &path)
{
    static const QStringList pictures = {"png", "jpg", "jpeg", "gif", "webp", "bmp"};
    const QFileInfo file(path);
    const bool isPicture = pictures.contains(file.suffix(), Qt::CaseInsensitive);
    const QString target = folderOf(linkingPath)
                               .relativeFilePath(path)
                               .replace(u'%', "%25")
                               .replace(u'#', "%23")
                               .replace(u'?', "%3F");
    return md::linkMarkup(isPicture ? file.completeBaseName() : file.fileName(), target, isPicture);
}

} // namespace sw
