#include "core/share/placing.h"

#include "core/base/files.h"
#include "core/base/folderlisting.h"
#include "core/base/tr.h"
#include "core/versions/restoring.h"

#include <QDir>

namespace sw {
namespace {

/// If the folder is a symlink, its target is what changes.
QString realFolderOf(const QString &folder)
{
    const QFileInfo info(folder);
    return info.isSymLink() && info.exists() ? info.canonicalFilePath() : folder;
}

/// Applies the changes to `copy`, a copy of `folder`. A symlink in it is replaced by a file, never
/// written through.
Result<> changeCopy(const QString &copy, const QString &folder, FileSet present,
                    const FileSet &wanted)
{
    for (const QString &link : linksToRemove(SkillFolder::whole(folder), present, wanted))
        removePath(copy + u'/' + link);
    const QStringList changed = changedNames(present, wanted);
    const auto staysInside = [&](const QString &name) {
        return !name.contains(u'/') || leadsInto(parentOf(copy + u'/' + name), copy);
    };
    for (const QString &name : changed) {
        if (!staysInside(name))
            return fail(Tr::tr("%1 is behind a link that leads out of the skill.").arg(name));
        QFile::remove(copy + u'/' + name);
        for (QString above = parentOf(name);
             !wanted.contains(name) && !above.isEmpty() && QDir(copy).rmdir(above);)
            above = parentOf(above);
    }
    Result<> done;
    for (const QString &name : changed) {
        const QString path = copy + u'/' + name;
        if (done && wanted.contains(name) && name.contains(u'/'))
            done = makeFolder(parentOf(path));
        if (done && wanted.contains(name))
            done = wanted[name].writeTo(path,
                                        present.contains(name) ? folder + u'/' + name : QString());
    }
    return done;
}

Result<> copyPrivateFiles(const QString &from, const QString &to, const QStringList &installed)
{
    return SkillFolder::whole(from)
        .list(SkillFolder::Scope::History)
        .and_then([&](const SkillFolder::Listing &listing) {
            Result<> copied;
            for (const auto [name, reason] : listing.leftOut.asKeyValueRange()) {
                const QString path = to + u'/' + name;
                // A package may have overwritten a key, so a key that the old folder has is
                // restored, not replaced.
                const bool isNewKey = reason == Omission::Credential && !isPresent(path);
                if (!copied || installed.contains(name) || !leadsInto(parentOf(path), to)
                    || !(reason == Omission::ToolState || isNewKey))
                    continue;
                removePath(path);
                copied = makeFolder(parentOf(path)).and_then([&, &each = name] {
                    return copyPath(from + u'/' + each, path);
                });
            }
            return copied;
        });
}

} // namespace

Result<QString> stageFolder(Transaction &transaction, const QString &folder, const FileSet &present,
                            const FileSet &wanted, Transaction::Old old)
{
    const QString target = realFolderOf(folder);
    return transaction.replace(target, parentOf(target), old)
        .and_then([&](const Transaction::Step &step) {
            const Result<> staged =
                !isPresent(target) ? writeFiles(step.staged, wanted)
                                   : copyPath(target, step.staged).and_then([&] {
                                         return changeCopy(step.staged, target, present, wanted);
                                     });
            if (!staged)
                transaction.dropLast();
            return staged.map([&] { return step.kept; });
        });
}

Result<> stageUndo(Transaction &transaction, const QString &folder, const QString &earlier,
                   const QStringList &included)
{
    const QString target = realFolderOf(folder);
    transaction.retire(earlier, Transaction::Old::Deleted);
    return transaction.replace(target, parentOf(target), Transaction::Old::Trashed)
        .and_then([&](const Transaction::Step &step) {
            if (earlier.isEmpty())
                return Result<>();
            return copyPath(earlier, step.staged).and_then([&] {
                return copyPrivateFiles(target, step.staged, included);
            });
        });
}

Result<FileSet> filesInFolder(const QString &folder)
{
    return SkillFolder::whole(folder).read(SkillFolder::Scope::Whole);
}

} // namespace sw
