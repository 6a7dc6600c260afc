#include "core/library/companions.h"

#include "core/base/files.h"
#include "core/base/inputlimits.h"
#include "core/base/tr.h"

#include <QDir>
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

Result<QString> createCompanion(const QString &skillPath, const QString &relativePath)
{
    return preparePlace(skillPath, relativePath).and_then([](const QString &path) {
        return createFile(path, {}).map([&] { return path; });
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

QString linkToCompanion(const QString &skillPath, const QString &path)
{
    QString target;
    for (const QChar c : folderOf(skillPath).relativeFilePath(path))
        target += QStringView(u" ()<>#?%").contains(c)
                      ? QString::fromLatin1(QUrl::toPercentEncoding(c))
                      : QString(c);
    return u"[%1](%2)"_s.arg(QFileInfo(path).fileName().remove(u'[').remove(u']'), target);
}

} // namespace sw
