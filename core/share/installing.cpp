#include "core/share/installing.h"

#include "core/base/background.h"
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/library/readablefiles.h"
#include "core/share/placing.h"
#include "core/skill/skillreader.h"

#include <QDir>

namespace sw {
namespace {

Result<FileSet> filesIn(const QString &folder)
{
    return SkillFolder::whole(folder).read(SkillFolder::Scope::Whole);
}

/// A package has neither test cases nor keys, which is no reason to take the user's away.
FileSet withWhatPackagesLack(FileSet files, const FileSet &present)
{
    const bool hasCases = files.lowerBound("evals/") != files.lowerBound("evals0");
    for (const auto [name, file] : present.asKeyValueRange()) {
        if (!files.contains(name)
            && ((!hasCases && name.startsWith("evals/"))
                || isNamedLikeAKey(name.section(u'/', -1))))
            files.insert(name, file);
    }
    return files;
}

/// Where it was or, if the source has moved it, by its name.
Result<Package> packageFor(const Install &install, const Fetched &fetched)
{
    auto found = std::ranges::find(fetched.packages, install.source.path, &Package::path);
    if (found == fetched.packages.end())
        found = std::ranges::find(fetched.packages, install.name(), &Package::folderName);
    if (found == fetched.packages.end())
        return fail(Tr::tr("%1 no longer has this skill.").arg(install.source.label()));
    return found->refusal ? Result<Package>(fail(*found->refusal)) : *found;
}

} // namespace

Result<Placement> Placement::ofPackage(const Fetched &fetched, const Package &package,
                                       const QString &into)
{
    if (package.refusal)
        return fail(*package.refusal);
    Source source = fetched.source;
    source.path = package.path;
    const QString folder = QDir::cleanPath(QDir(into).absoluteFilePath(package.folderName));
    const QString origin = QFileInfo(source.location).isDir() && !source.isGit
                               ? QDir(source.location).filePath(package.path)
                               : source.location;
    const bool isLocal = QFileInfo::exists(origin);
    const bool holdsSource = isLocal && leadsInto(origin, folder);
    const bool isInSource = isLocal && !source.isGit && leadsInto(folder, origin);
    if (holdsSource != isInSource)
        return fail(Tr::tr("Of %1 and %2, one lies in the other. Install it elsewhere.")
                        .arg(origin, folder));
    return filesIn(folder).and_then([&](const FileSet &present) -> Result<Placement> {
        if (!present.isEmpty() && mainFileOf(present).isEmpty())
            return fail(Tr::tr("%1 exists and is not a skill. Install it elsewhere.").arg(folder));
        return Placement{{.folder = folder, .source = source, .commit = fetched.commit},
                         package.files,
                         present,
                         holdsSource ? present : withWhatPackagesLack(package.files, present),
                         QFileInfo::exists(folder),
                         false,
                         holdsSource};
    });
}

Result<Install> Placement::carryOut(const Home &home) const
{
    return filesIn(install.folder)
        .and_then([&](const FileSet &now) -> Result<QString> {
            if (now != present || QFileInfo::exists(install.folder) != exists)
                return fail(Tr::tr("%1 has changed meanwhile, so nothing was done. Try again.")
                                .arg(install.folder));
            return isOntoItself ? QString() : placeFiles(install.folder, wanted, home);
        })
        .map([this](const QString &replaced) {
            Install done = install;
            done.replaced = replaced;
            return done;
        });
}

QString Update::stateText() const
{
    if (problem)
        return problem->message;
    if (!isAvailable())
        return install.isPinned() ? Tr::tr("pinned to a commit") : Tr::tr("up to date");
    if (!merge.conflicts().isEmpty())
        return Tr::tr("its update conflicts with your changes to %1")
            .arg(merge.conflicts().mid(0, 5).join(", "));
    return mine == base ? Tr::tr("has an update")
                        : Tr::tr("has an update, which keeps your changes");
}

Placement Update::placement(const QStringList &takenFromTheirs) const
{
    FileSet wanted = merge.preferringMine;
    for (const QString &name : takenFromTheirs) {
        wanted.remove(name);
        if (merge.preferringTheirs.contains(name))
            wanted.insert(name, merge.preferringTheirs[name]);
    }
    return {{.folder = install.folder, .source = install.source, .commit = commit},
            theirs,
            mine,
            wanted,
            true,
            true};
}

QList<Update> checkUpdates(QList<Update> updates, const std::stop_token &stop)
{
    QHash<QString, Result<Fetched>> wholeSources;
    for (Update &update : updates) {
        update.theirs = update.base;
        if (update.problem || update.install.isPinned())
            continue;
        Source whole = update.install.source;
        whole.path.clear();
        if (!wholeSources.contains(whole.label()))
            wholeSources.insert(whole.label(), fetch(whole, stop));
        Result<Fetched> fetched = wholeSources[whole.label()];
        // The whole may be past a limit that this skill's folder is not, or a skill around it.
        const QString &path = update.install.source.path;
        if (whole.isGit && !path.isEmpty()
            && (fetched ? std::ranges::any_of(fetched->packages,
                                              [&](const Package &each) {
                                                  return each.path.isEmpty()
                                                         || path.startsWith(each.path + u'/');
                                              })
                        : fetched.error().code.isEmpty()))
            fetched = fetch(update.install.source, stop);
        const Result<Package> package =
            fetched.and_then(std::bind_front(packageFor, update.install));
        const Result<FileSet> mine =
            package.and_then([&](const Package &) { return filesIn(update.install.folder); });
        if (!mine) {
            update.problem = mine.error();
            continue;
        }
        update.install.source.path = package->path;
        update.commit = fetched->commit;
        update.theirs = package->files;
        update.mine = *mine;
        update.merge = Merge::of(update.base, update.mine, update.theirs);
    }
    return updates;
}

Installer::Installer(Database &database, Home home, History &history)
    : m_home(std::move(home))
    , m_history(history)
    , m_store(database, history.store())
{
}

Result<QList<Update>> Installer::installed() const
{
    return m_store.list().map([this](const QList<Install> &installs) {
        QList<Update> updates;
        for (const Install &install : installs) {
            if (!locateSkillFile(install.folder))
                continue;
            const Result<FileSet> base = m_store.baseOf(install);
            updates.append({.install = install,
                            .base = base.value_or(FileSet()),
                            .problem = base ? std::nullopt : std::optional(base.error())});
        }
        return updates;
    });
}

Result<> Installer::conclude(const Placement &placement, const Install &done)
{
    if (placement.isOntoItself)
        return {};
    record(done.folder, placement.isUpdate ? Revision::Cause::Updated : Revision::Cause::Installed);
    return m_store.add(done, placement.base).map_error([&](const Error &error) {
        return Error{
            Tr::tr("It is in %1, but will get no updates. %2").arg(done.folder, error.message)};
    });
}

Result<> Installer::place(const Placement &placement)
{
    // Or it would take the place of the install that can still be undone.
    if (const Install last = m_store.latestOf(placement.install.folder);
        placement.changesNothing() && !placement.isUpdate
        && last.source.toJson() == placement.install.source.toJson()
        && m_store.baseOf(last).value_or(FileSet()) == placement.base)
        return {};
    record(placement.install.folder, Revision::Cause::Seen);
    return placement.carryOut(m_home).and_then(
        std::bind_front(&Installer::conclude, this, placement));
}

void Installer::placeInBackground(const Placement &placement, QObject *context,
                                  const std::function<void(const Result<Install> &)> &done)
{
    record(placement.install.folder, Revision::Cause::Seen);
    inBackground(context, std::bind_front(&Placement::carryOut, placement, m_home),
                 [this, placement, done](const Result<Install> &made) {
                     done(made.and_then([&](const Install &install) {
                         return conclude(placement, install).map([&] { return install; });
                     }));
                 });
}

Result<> Installer::undo(const QString &folder)
{
    const Install install = m_store.latestOf(folder);
    if (install.id == 0 || !install.canBeUndone)
        return fail(Tr::tr("%1 has no install or update to undo.").arg(folder));
    record(folder, Revision::Cause::Seen);
    return putBack(folder, install.replaced, m_home).and_then([&](const QString &undone) {
        retire(undone);
        if (!install.replaced.isEmpty() && QDir(install.replaced).removeRecursively())
            QDir().rmdir(QFileInfo(install.replaced).path());
        record(folder, Revision::Cause::Restored);
        return m_store.remove(install);
    });
}

void Installer::record(const QString &folder, Revision::Cause cause)
{
    // The folder itself is kept too, so a history that fails is no reason to stop.
    if (const Result<QString> path = locateSkillFile(folder))
        std::ignore = m_history.record(
            {loadSkill(*path), {QFileInfo(folder).path(), LibrarySource::Kind::Own}}, cause);
}

} // namespace sw
