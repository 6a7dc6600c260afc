#include "core/share/installing.h"

#include "core/base/files.h"
#include "core/base/folderlisting.h"
#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/share/placing.h"
#include "core/store/database.h"
#include "core/versions/releasing.h"

#include <QDir>

namespace sw {
namespace {

/// Keeps the user's test cases and credentials, which a package normally lacks.
FileSet withUserFilesKept(FileSet files, const FileSet &present, const QStringList &included)
{
    const bool hasCases = files.lowerBound("evals/") != files.lowerBound("evals0");
    for (const auto [name, file] : present.asKeyValueRange()) {
        const bool isKey = isCredential(name, file.bytes()) && !included.contains(name);
        if (isKey || (!hasCases && name.startsWith("evals/")))
            files.insert(name, file);
    }
    return files;
}

Result<> checkWritable(QString folder)
{
    while (!isPresent(folder) && !folder.isEmpty())
        folder = parentOf(folder);
    if (const QFileInfo info(folder + u'/'); !info.isDir() || !info.isWritable())
        return fail(Tr::tr("%1 is no folder that can be written.").arg(folder));
    return {};
}

/// Records a revision from files already in memory, instead of reading them again.
Result<> recordFiles(RevisionStore &revisions, const QString &folder, FileSet files,
                     Revision::Cause cause)
{
    files.removeIf([](const FileSet::iterator &file) {
        return file->isLarge() || isToolState(file.key())
               || isCredential(file.key(), file->bytes());
    });
    const QString main = mainFileOf(files);
    if (main.isEmpty())
        return {};
    return revisions.record(folder + u'/' + main, files, cause).map([](const Revision &) {});
}

/// Swapping a folder changes its id, so update its releases. Releases of a deleted skill are
/// detached from a folder newly `made` in its place.
Result<> renewReleases(const Home &home, const QSet<QString> &swapped,
                       const QSet<QString> &made = {})
{
    QStringList problems; // The library reports them.
    Result<> renewed;
    for (Release release : readReleases(home.releasesFolder(), problems)) {
        if (made.contains(parentOf(release.origin)))
            release.origin = release.folder + "/gone/SKILL.md";
        else if (swapped.contains(parentOf(release.origin)))
            release.skillId = skillIdOf(release.origin);
        else
            continue;
        renewed = renewed.and_then([&] { return writeRelease(release); });
    }
    return renewed;
}

/// Whether this same install is already recorded. A second record would displace the one that can
/// still be undone.
bool isRecorded(const InstallPlan &placement, const InstallStore &installs)
{
    if (!placement.changesNothing() || placement.isUpdate)
        return false;
    const Install last = installs.latestOf(placement.install.folder);
    return last.source.toJson() == placement.install.source.toJson()
           && installs.baseOf(last) == placement.base;
}

Result<QString> stagePlacement(Transaction &transaction, const InstallPlan &placement)
{
    const QString &folder = placement.install.folder;
    if (isPresent(folder) != placement.exists)
        return fail(
            Tr::tr("%1 has changed meanwhile, so nothing was done. Try again.").arg(folder));
    if (placement.exists)
        transaction.watch(SkillFolder::whole(folder), placement.stamp);
    return stageFolder(transaction, folder, placement.present, placement.wanted,
                       Transaction::Old::Kept);
}

} // namespace

Result<InstallPlan> InstallPlan::ofPackage(const SourceOffer &offer, const Package &package,
                                           const QString &into)
{
    Source source = offer.source;
    source.path = package.path;
    const QString folder = QDir::cleanPath(QDir(into).absoluteFilePath(package.folderName));
    const bool exists = isPresent(folder);
    const QString origin =
        source.isGit ? source.location : joinedPath(source.location, package.path);
    const bool holdsSource =
        exists && leadsInto(QFileInfo(source.location).isDir() ? origin : source.location, folder)
        && isPresent(source.location);
    const bool isInSource = !source.isGit && leadsInto(folder, origin);
    if (holdsSource != isInSource)
        return fail(Tr::tr("Of %1 and %2, one lies in the other. Install it elsewhere.")
                        .arg(origin, folder));
    if (exists && !QFileInfo(folder).isDir())
        return fail(Tr::tr("%1 is in the way, and is not a folder.").arg(folder));
    const QString stamp = exists ? SkillFolder::whole(folder).stamp() : QString();
    return checkWritable(parentOf(folder))
        .and_then([&] { return exists ? filesInFolder(folder) : FileSet(); })
        .and_then([&](const FileSet &present) -> Result<InstallPlan> {
            if (!present.isEmpty() && mainFileOf(present).isEmpty())
                return fail(
                    Tr::tr("%1 exists and is not a skill. Install it elsewhere.").arg(folder));
            return InstallPlan{
                .install = {.folder = folder,
                            .source = source,
                            .namesakes = package.namesakes,
                            .commit = offer.commit},
                .base = package.files,
                .present = present,
                .wanted = holdsSource ? present
                                      : withUserFilesKept(package.files, present, source.included),
                .stamp = stamp,
                .exists = exists,
                .isOntoItself = holdsSource};
        });
}

QString InstallPlan::keptNote() const
{
    QStringList kept = isOntoItself ? QStringList() : changedNames(base, wanted);
    kept.removeIf([this](const QString &name) { return !base.contains(name); });
    return kept.isEmpty()
               ? QString()
               : Tr::tr("Yours stay, since they hold a secret: %1.").arg(kept.join(", "));
}

QList<Result<>> applyInstallPlans(Database &database, const Home &home,
                                  const QList<InstallPlan> &placements)
{
    using Cause = Revision::Cause;
    Transaction transaction(database, home);
    InstallStore installs(database, home);
    RevisionStore revisions(database, home);
    QList<Result<>> outcomes(placements.size());
    QMap<qsizetype, Install> staged;
    // Installs of deleted skills, which an undo must not restore.
    QMap<qsizetype, Install> obsolete;
    QSet<QString> swapped;
    QSet<QString> made;
    for (qsizetype i = 0; i < placements.size(); ++i) {
        const InstallPlan &placement = placements[i];
        if (placement.isOntoItself || isRecorded(placement, installs))
            continue;
        outcomes[i] = stagePlacement(transaction, placement).map([&](const QString &kept) {
            staged.insert(i, placement.install)->replaced = kept;
            const Install last = installs.latestOf(placement.install.folder);
            transaction.retire(last.replaced, Transaction::Old::Trashed);
            if (last.id != 0 && !placement.isUpdate
                && !isStillInstalled(last, installs.baseOf(last).value_or(FileSet()),
                                     placement.present))
                obsolete.insert(i, last);
            if (placement.exists)
                swapped.insert(placement.install.folder);
            else
                made.insert(placement.install.folder);
        });
    }
    if (staged.isEmpty())
        return outcomes;
    const Result<> committed = transaction.commit([&] {
        Result<> recorded;
        for (auto each = staged.cbegin(); recorded && each != staged.cend(); ++each) {
            const InstallPlan &placement = placements[each.key()];
            recorded =
                recordFiles(revisions, each->folder, placement.present, Cause::Seen)
                    .and_then([&] {
                        return obsolete.contains(each.key()) ? installs.remove(obsolete[each.key()])
                                                             : Result<>();
                    })
                    .and_then([&] {
                        return recordFiles(revisions, each->folder, placement.wanted,
                                           placement.isUpdate ? Cause::Updated : Cause::Installed);
                    })
                    .and_then([&] { return installs.add(*each, placement.base); });
        }
        return recorded.and_then([&] { return renewReleases(home, swapped, made); });
    });
    for (const qsizetype index : staged.keys())
        outcomes[index] = committed;
    return outcomes;
}

Result<> applyInstallPlan(const Home &home, const InstallPlan &placement)
{
    return withDatabase(home.databaseFile(), [&](Database &database) {
        return applyInstallPlans(database, home, {placement}).first();
    });
}

bool isFullBatch(const QList<InstallPlan> &placements)
{
    constexpr qsizetype mostSkills = 500;
    constexpr qint64 mostBytes = 32 * limits::MiB;
    qint64 bytes = 0;
    for (const InstallPlan &placement : placements)
        bytes += sizeOf(placement.wanted);
    return placements.size() >= mostSkills || bytes >= mostBytes;
}

Result<> undoInstall(Database &database, const Home &home, const QString &folder)
{
    Transaction transaction(database, home);
    InstallStore installs(database, home);
    RevisionStore revisions(database, home);
    const Install install = installs.latestOf(folder);
    const Result<FileSet> present = filesInFolder(folder);
    if (!present)
        return fail(present.error());
    if (install.id == 0 || !install.canBeUndone
        || (!present->isEmpty()
            && !isStillInstalled(install, installs.baseOf(install).value_or(FileSet()), *present)))
        return fail(Tr::tr("%1 has no install or update to undo.").arg(folder), "nothing-to-undo");
    const auto record = [&] {
        return recordFiles(revisions, folder, *present, Revision::Cause::Seen)
            .and_then([&] { return filesInFolder(folder); })
            .and_then([&](const FileSet &files) {
                return recordFiles(revisions, folder, files, Revision::Cause::Restored);
            })
            .and_then([&] { return installs.remove(install); })
            .and_then([&] { return installs.renewId(folder); })
            .and_then([&] { return renewReleases(home, {folder}); });
    };
    return stageUndo(transaction, folder, install.replaced, install.source.included).and_then([&] {
        return transaction.commit(record);
    });
}

bool isStillInstalled(const Install &install, const FileSet &base, const FileSet &present)
{
    if (!install.skillId.isEmpty() && install.skillId == skillIdOf(install.folder + "/SKILL.md"))
        return true;
    // A checkout or a backup restores the same skill under a new folder id, and an old record has
    // no id, so fall back to comparing contents.
    const auto descriptionIn = [](const FileSet &files) {
        return skillIn(files, "/skill/SKILL.md").description;
    };
    const bool isAlike = areAlike(base, present);
    const bool hasDescription = descriptionIn(base) == descriptionIn(present);
    return install.skillId.isEmpty() ? isAlike || hasDescription : isAlike && hasDescription;
}

} // namespace sw
