#include "core/versions/fileset.h"

#include "core/base/files.h"
#include "core/base/linediff.h"
#include "core/base/textfile.h"
#include "core/base/tr.h"
#include "core/skill/skillreader.h"

#include <QCryptographicHash>
#include <QDir>

namespace sw {
namespace {

QString prefixed(QChar sign, QStringView lines)
{
    if (lines.endsWith(u'\n'))
        lines.chop(1);
    else if (lines.isEmpty())
        return {};
    return sign + lines.toString().replace(u'\n', u"\n"_s + sign) + u'\n';
}

} // namespace

FileData::FileData(QByteArray bytes, bool isExecutable)
    : m_bytes(std::move(bytes))
    , m_hash(QCryptographicHash::hash(m_bytes, QCryptographicHash::Sha256))
    , m_isExecutable(isExecutable)
{
}

QString digestOf(const FileSet &files)
{
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const auto [name, file] : files.asKeyValueRange())
        hash.addData(name.toUtf8() + '\0' + (file.isExecutable() ? 'x' : '-') + file.hash());
    return QString::fromLatin1(hash.result().toHex());
}

qint64 sizeOf(const FileSet &files)
{
    qint64 bytes = 0;
    for (const FileData &file : files)
        bytes += file.bytes().size();
    return bytes;
}

QString mainFileOf(const FileSet &files)
{
    const auto found = std::find_if(files.keyBegin(), files.keyEnd(), [](const QString &name) {
        return isSkillFileName(name) || name == "skill.yaml"_L1;
    });
    return found == files.keyEnd() ? QString() : *found;
}

QStringList changedNames(const FileSet &before, const FileSet &after)
{
    QStringList names = before.keys() + after.keys();
    names.removeDuplicates();
    names.removeIf([&](const QString &name) { return before.value(name) == after.value(name); });
    std::ranges::sort(names, {},
                      [](const QString &name) { return std::pair(!isSkillFileName(name), name); });
    return names;
}

QString describeChanges(const FileSet &before, const FileSet &after)
{
    constexpr qsizetype mostNamed = 5;
    const QStringList changed = changedNames(before, after);
    QStringList names;
    for (const QString &name : changed.mid(0, mostNamed)) {
        const QString sign = before.contains(name) ? u"− "_s : u"+ "_s;
        names.append(before.contains(name) == after.contains(name) ? name : sign + name);
    }
    if (changed.size() > mostNamed)
        names.append(Tr::tr("%L1 more").arg(changed.size() - mostNamed));
    return names.join(", ");
}

std::optional<QString> textOf(const FileData &file)
{
    const Result<TextFile> text = TextFile::decode(file.bytes());
    return text ? std::optional(text->text()) : std::nullopt;
}

QString diffText(const FileSet &before, const FileSet &after)
{
    QString diff;
    for (const QString &name : changedNames(before, after)) {
        diff += "--- " + name + u'\n';
        const std::optional<QString> oldText = textOf(before.value(name));
        const std::optional<QString> newText = textOf(after.value(name));
        if (!oldText || !newText || oldText == newText) {
            diff += Tr::tr("It differs, but not in any text.\n");
            continue;
        }
        qsizetype line = 1;
        qsizetype counted = 0;
        for (const auto &[removed, added] : differingLines(*oldText, *newText)) {
            line += TextRange::between(std::exchange(counted, removed.start), removed.start)
                        .in(*oldText)
                        .count(u'\n');
            diff += u"@@ %1\n"_s.arg(line) + prefixed(u'-', removed.in(*oldText))
                    + prefixed(u'+', added.in(*newText));
        }
    }
    return diff;
}

Result<FileData> readFileData(const QString &path)
{
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError)
        return fail(Tr::tr("%1 cannot be read: %2.").arg(path, file.errorString()));
    return FileData(bytes, file.permissions().testFlag(QFile::ExeOwner));
}

Result<> writeFileData(const QString &path, const FileData &file)
{
    return makeFolder(QFileInfo(path).path())
        .and_then([&] { return writeFile(path, file.bytes()); })
        .map([&] {
            const QFile::Permissions now = QFile::permissions(path);
            const QFile::Permissions toRun =
                QFile::ExeOwner | QFile::ExeUser | QFile::ExeGroup | QFile::ExeOther;
            if (now.testFlag(QFile::ExeOwner) != file.isExecutable())
                QFile::setPermissions(path, file.isExecutable() ? now | toRun : now & ~toRun);
        });
}

Result<> writeFiles(const QString &folder, const FileSet &files)
{
    Result<> written = makeFolder(folder);
    for (auto file = files.begin(); written && file != files.end(); ++file) {
        const QString path = folder + u'/' + file.key();
        written =
            leadsInto(path, folder)
                ? writeFileData(path, *file)
                : fail(Tr::tr("%1 is behind a link that leads out of the skill.").arg(file.key()));
    }
    return written;
}

Result<> removeFile(const QString &folder, const QString &name)
{
    const QFileInfo file(folder + u'/' + name);
    if ((file.exists() || file.isSymLink()) && !QFile::remove(file.filePath()))
        return fail(Tr::tr("%1 cannot be removed.").arg(file.filePath()));
    for (QString above = name.section(u'/', 0, -2); !above.isEmpty() && QDir(folder).rmdir(above);)
        above = above.section(u'/', 0, -2);
    return {};
}

} // namespace sw
