#include "core/versions/restoring.h"

#include "core/base/files.h"
#include "core/base/folderlisting.h"
#include "core/base/tr.h"
#include "core/library/skillfiles.h"
#include "core/versions/transaction.h"

#include <QDir>
#include <QDirIterator>

namespace sw {
namespace {

using Scope = SkillFolder::Scope;

/// The shortest prefix of the path `name` that is a symlink; empty if none is.
QString firstLinkOn(const QString &name, const QString &folder)
{
    for (qsizetype last = 0; last <= name.count(u'/'); ++last) {
        if (QString start = name.section(u'/', 0, last);
            QFileInfo(folder + u'/' + start).isSymLink())
            return start;
    }
    return {};
}

/// Whether a new file can be created at `name` once `removed` are gone.
bool hasRoomFor(const QString &name, const SkillFolder &folder, const QSet<QString> &removed)
{
    const QString path = folder.pathOf(name);
    if (isCoveredBy(removed, name))
        return true;
    if (!isPresent(path))
        return !isPresent(folder.path()) || leadsInto(path, folder.path());
    QDirIterator files(path, QDir::Files | QDir::Hidden | QDir::System,
                       QDirIterator::Subdirectories);
    while (files.hasNext()) {
        if (!removed.contains(QDir(folder.path()).relativeFilePath(files.next())))
            return false;
    }
    return QFileInfo(path).isDir() && !QFileInfo(path).isSymLink();
}

bool isHidden(const QString &name)
{
    return name.startsWith(u'.') || name.contains("/.");
}

/// Unlike a revision, a release has the large files and lacks those that git ignores.
Result<Restored> restoreFiles(Database &database, const Home &home, const CatalogEntry &entry,
                              FileSet wanted, bool isRelease)
{
    if (entry.isBundled())
        return fail(Tr::tr("This skill is bundled, so its files cannot be changed."));
    Transaction transaction(database, home);
    RevisionStore store(database, home);
    const SkillFolder folder(entry);
    transaction.watch(folder);
    // If the skill's file is gone its state cannot be recorded, so restore only the missing files.
    const bool isGone = !QFileInfo::exists(entry.skill.path);
    const Result<Revision> before =
        isGone ? store.latestOf(entry.skill.path) : recordRevision(store, entry);
    const Result<FileSet> present = before.and_then([&](const Revision &) {
        return isGone ? FileSet() : folder.read(isRelease ? Scope::Export : Scope::History);
    });
    if (!present)
        return fail(present.error());

    // The skill's own file may have been spelt in another case.
    const QString main = mainFileOf(wanted);
    wanted.insert(isGone ? main : mainFileOf(*present), wanted.take(main));
    Restored restored{.before = *before};
    const bool hasHidden = std::any_of(wanted.keyBegin(), wanted.keyEnd(), isHidden);
    for (const QString &name : changedNames(*present, wanted)) {
        // Keep dotfiles that `wanted` lacks: without .gitignore the ignored files would be shared,
        // and old revisions and releases hold no dotfiles at all.
        if (!wanted.contains(name) && isHidden(name)
            && (!hasHidden || lastComponentOf(name) == ".gitignore"))
            wanted.insert(restored.leftAlone.emplace_back(name), present->value(name));
        else if (present->value(name).isLarge())
            restored.trashed.append(name);
    }
    return stageChanges(transaction, folder, *present, wanted)
        .and_then([&](const QStringList &leftAlone) {
            restored.leftAlone += leftAlone;
            restored.trashed.removeIf(
                [&](const QString &name) { return leftAlone.contains(name); });
            return transaction.commit([&] {
                return recordRevision(store, entry, Revision::Cause::Restored)
                    .map([&](const Revision &after) { restored.after = after; });
            });
        })
        .map([&] { return restored; });
}

} // namespace

Result<Revision> recordRevision(RevisionStore &store, const CatalogEntry &entry,
                                Revision::Cause cause)
{
    const SkillFolder folder(entry);
    const QString &path = entry.skill.path;
    const QString stamp = folder.stamp();
    if (const Revision latest = store.latestOf(path);
        latest.id != 0 && (latest.stamp == stamp || !QFileInfo::exists(path)))
        return latest;
    return folder.read(Scope::History).and_then([&](const FileSet &files) {
        return store.record(path, files, cause, stamp);
    });
}

Result<QStringList> stageChanges(Transaction &transaction, const SkillFolder &folder,
                                 FileSet present, FileSet wanted)
{
    QStringList leftAlone;
    // In a shared folder, such as a project's, a file is not the skill's to change just because the
    // instructions mention it.
    for (const QString &name : changedNames(present, wanted)) {
        if (folder.isWhole() || folder.isLoose() || !present.contains(name)
            || folder.pathOf(name) == folder.skillPath() || isUsualPart(name.section(u'/', 0, 0)))
            continue;
        leftAlone.append(name);
        wanted.insert(name, present[name]);
    }
    const QString root = isPresent(folder.path()) ? folder.path() : parentOf(folder.path());
    const auto stage = [&](const QString &name) {
        using Old = Transaction::Old;
        const QString path = folder.pathOf(name);
        const Old old = present.value(name).isLarge() ? Old::Trashed : Old::Deleted;
        if (path != folder.skillPath() || !QFileInfo(path).isSymLink())
            return transaction.replace(path, root, old);
        const QString real = QFileInfo(path).symLinkTarget();
        return transaction.replace(real, parentOf(real), old);
    };

    // Removals come first, since a folder may replace a file.
    QStringList removals =
        folder.isLoose() ? QStringList() : linksToRemove(folder, present, wanted);
    const QStringList changed = changedNames(present, wanted);
    std::ranges::copy_if(changed, std::back_inserter(removals), [&](const QString &name) {
        return !wanted.contains(name) && folder.pathOf(name) != folder.skillPath();
    });
    const QSet<QString> removed(removals.begin(), removals.end());
    Result<> staged;
    for (const QString &name : std::as_const(removals)) {
        if (staged && !wanted.contains(name))
            staged = stage(name).map([](const Transaction::Step &) {});
    }
    for (const QString &name : changed) {
        if (!staged || !wanted.contains(name))
            continue;
        if (present.contains(name) || hasRoomFor(name, folder, removed)) {
            staged = stage(name).and_then([&](const Transaction::Step &step) {
                return wanted[name].writeTo(step.staged,
                                            present.contains(name) ? step.target : QString());
            });
        } else if (FileData::read(folder.pathOf(name)) != wanted[name]) {
            leftAlone.append(name);
        }
    }
    return staged.map([&] { return leftAlone; });
}

QStringList linksToRemove(const SkillFolder &folder, FileSet &present, const FileSet &wanted)
{
    QMap<QString, QStringList> namesByLink;
    for (const QString &name : present.keys() + wanted.keys()) {
        if (const QString link = firstLinkOn(name, folder.path());
            !link.isEmpty() && folder.pathOf(link) != folder.skillPath()
            && (present.contains(name) || namesByLink.contains(link)))
            namesByLink[link].append(name);
    }
    QStringList toRemove;
    for (const auto [link, names] : namesByLink.asKeyValueRange()) {
        const QString target =
            QDir(QFileInfo(folder.path()).canonicalFilePath())
                .relativeFilePath(QFileInfo(folder.pathOf(link)).canonicalFilePath());
        const bool stays = std::ranges::all_of(names, [&, from = link.size()](const QString &name) {
            return wanted.contains(name) && wanted[name] == wanted[target + name.sliced(from)];
        });
        for (const QString &name : std::as_const(names)) {
            if (stays)
                present.insert(name, wanted[name]);
            else
                present.remove(name);
        }
        if (!stays)
            toRemove.append(link);
    }
    return toRemove;
}

QString Restored::description() const
{
    QStringList sentences = {Tr::tr("Restored %1.").arg(what)};
    if (before.id != 0 && before.id != after.id)
        sentences.append(Tr::tr("What was there is revision %1.").arg(before.number));
    if (!leftAlone.isEmpty())
        sentences.append(
            Tr::tr("Left alone, as they are in no revision or not only this skill's: %1.")
                .arg(leftAlone.join(", ")));
    if (!trashed.isEmpty())
        sentences.append(Tr::tr("These were too large for the history, and are in the trash: %1.")
                             .arg(trashed.join(", ")));
    return sentences.join(u' ');
}

Result<Restored> restoreRevision(Database &database, const Home &home, const CatalogEntry &entry,
                                 const Revision &revision)
{
    return RevisionStore(database, home)
        .filesOf(revision.id)
        .and_then(
            [&](const FileSet &files) { return restoreFiles(database, home, entry, files, false); })
        .map([&](Restored restored) {
            restored.what = Tr::tr("revision %1").arg(revision.number);
            return restored;
        });
}

Result<Restored> restoreRelease(Database &database, const Home &home, const CatalogEntry &entry,
                                const Release &release)
{
    return filesOfRelease(release)
        .and_then(
            [&](const FileSet &files) { return restoreFiles(database, home, entry, files, true); })
        .map([&](Restored restored) {
            restored.what = Tr::tr("the release %1").arg(release.version);
            return restored;
        });
}

Result<FileSet> filesOfRelease(const Release &release)
{
    if (!QFileInfo::exists(release.path))
        return fail(Tr::tr("The release in %1 has lost its files.").arg(release.folder));
    // Any private file in a release was included on purpose.
    const SkillFolder folder = SkillFolder::whole(parentOf(release.path));
    return folder.list(Scope::Whole).and_then([&](const SkillFolder::Listing &listing) {
        return folder.including(listing.leftOut.keys(Omission::ToolState)).read(Scope::Whole);
    });
}

bool isReleasedAs(const Revision &revision, const Release &release)
{
    return revision.id == release.revisionId && revision.created <= release.created;
}

} // namespace sw
