#include "core/versions/fileset.h"

#include "core/base/digest.h"
#include "core/base/files.h"
#include "core/base/folderlisting.h"
#include "core/base/linediff.h"
#include "core/base/textfile.h"
#include "core/base/tr.h"
#include "core/library/privatefiles.h"
#include "core/lint/secrets.h"
#include "core/skill/skillreader.h"

#include <QSet>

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

QString digestOf(const FileSet &files)
{
    Digest hash;
    for (const auto [name, file] : files.asKeyValueRange())
        hash.add(name.toUtf8() + '\0' + (file.isExecutable() ? 'x' : '-') + file.hash());
    return QString::fromLatin1(hash.result().toHex());
}

qint64 sizeOf(const FileSet &files)
{
    qint64 bytes = 0;
    for (const FileData &file : files)
        bytes += file.size();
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
    if (file.isLarge())
        return {};
    const Result<TextFile> text = TextFile::decode(file.bytes());
    return text ? std::optional(text->text()) : std::nullopt;
}

QString diffText(const FileSet &before, const FileSet &after)
{
    QString diff;
    for (const QString &name : changedNames(before, after)) {
        diff += "--- " + name + u'\n';
        if (isCredential(name, before.value(name).bytes())
            || isCredential(name, after.value(name).bytes())) {
            diff += Tr::tr("It differs, and is not shown since it holds a secret.\n");
            continue;
        }
        const std::optional<QString> oldText = textOf(before.value(name));
        const std::optional<QString> newText = textOf(after.value(name));
        if (!oldText || !newText || oldText == newText) {
            diff += Tr::tr("It differs, but not in any text.\n");
            continue;
        }
        qsizetype line = 1;
        qsizetype counted = 0;
        for (const auto &[removed, added] : differingLines(*oldText, *newText)) {
            line += TextRange::between(counted, removed.start).in(*oldText).count(u'\n');
            counted = removed.start;
            diff += u"@@ %1\n"_s.arg(line) + prefixed(u'-', removed.in(*oldText))
                    + prefixed(u'+', added.in(*newText));
        }
    }
    return diff;
}

bool areAlike(const FileSet &files, const FileSet &others)
{
    const auto linesOf = [](const FileSet &skill) {
        const QString text = textOf(skill.value(mainFileOf(skill))).value_or(QString());
        const QString instructions = parseSkill(text, "/skill/SKILL.md").instructions.trimmed();
        const QStringList lines =
            (instructions.isEmpty() ? QString(text).remove("---") : instructions)
                .split(u'\n', Qt::SkipEmptyParts);
        return QSet<QString>(lines.begin(), lines.end());
    };
    const QSet<QString> own = linesOf(files);
    const QSet<QString> theirs = linesOf(others);
    return 4 * (own & theirs).size() >= own.size() + theirs.size();
}

QStringList filesWithKeys(const FileSet &files)
{
    QStringList names;
    for (const auto [name, file] : files.asKeyValueRange()) {
        if (!secretsIn(textOf(file).value_or(QString())).isEmpty())
            names.append(name);
    }
    return names;
}

QStringList warningsOf(const FileSet &files)
{
    QStringList warnings;
    for (const QString &name : filesWithKeys(files))
        warnings.append(Tr::tr("%1 holds what looks like a real key.").arg(name));
    for (const auto [name, file] : files.asKeyValueRange()) {
        if (file.bytes().startsWith("version https://git-lfs.github.com/spec/"))
            warnings.append(
                Tr::tr("%1 is only a pointer of Git LFS. “git lfs pull” brings the file.")
                    .arg(name));
    }
    return warnings;
}

Result<> writeFiles(const QString &folder, const FileSet &files)
{
    QString lastFolder;
    Result<> written;
    for (auto file = files.begin(); written && file != files.end(); ++file) {
        const QString path = folder + u'/' + file.key();
        if (parentOf(path) != lastFolder) {
            lastFolder = parentOf(path);
            written = makeFolder(lastFolder);
        }
        written = written.and_then([&] { return file->writeTo(path); });
    }
    return written;
}

} // namespace sw
