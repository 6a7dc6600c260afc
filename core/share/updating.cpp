#include "core/share/updating.h"

#include "core/base/tr.h"
#include "core/library/catalog.h"
#include "core/share/choosing.h"
#include "core/share/placing.h"
#include "core/store/database.h"
#include "core/versions/releasing.h"

#include <QFileInfo>

namespace sw {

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

InstallPlan Update::placement(const QStringList &takenFromTheirs) const
{
    FileSet wanted = merge.preferringMine;
    for (const QString &name : takenFromTheirs) {
        wanted.remove(name);
        if (merge.preferringTheirs.contains(name))
            wanted.insert(name, merge.preferringTheirs[name]);
    }
    return {.install = install,
            .base = theirs,
            .present = mine,
            .wanted = wanted,
            .stamp = stamp,
            .exists = true,
            .isUpdate = true};
}

UpdateCheck::UpdateCheck(Database &database, const Home &home, std::stop_token stop)
    : m_installs(database, home)
    , m_stop(std::move(stop))
{
}

Result<QList<Install>> UpdateCheck::installed() const
{
    return m_installs.list().map([](QList<Install> installs) {
        installs.removeIf([](const Install &install) {
            return !QFileInfo::exists(install.folder + "/SKILL.md")
                   && !locateSkillFile(install.folder);
        });
        std::ranges::stable_sort(installs, {}, [](const Install &install) {
            return std::tie(install.source.location, install.source.ref);
        });
        return installs;
    });
}

Update UpdateCheck::check(const Install &install)
{
    Update update{install};
    if (const Result<> compared = install.isPinned() ? Result<>() : compare(update); !compared)
        update.problem = compared.error();
    return update;
}

Result<> UpdateCheck::compare(Update &update)
{
    Install &install = update.install;
    update.stamp = SkillFolder::whole(install.folder).stamp();
    const Result<FileSet> base = m_installs.baseOf(install);
    const Result<FileSet> mine =
        base.and_then([&](const FileSet &) { return filesInFolder(install.folder); });
    if (mine && !isStillInstalled(install, *base, *mine))
        return fail(Tr::tr("This is another skill than the one that was installed here from %1, so "
                           "it gets no updates.")
                        .arg(install.source.label()),
                    "replaced");
    const Result<Package> package =
        mine.and_then([&](const FileSet &) { return packageFor(install, *base); });
    if (!package)
        return fail(package.error());

    // A file that could not be fetched must not count as deleted upstream.
    QSet<QString> lacking(package->leftOut.keyBegin(), package->leftOut.keyEnd());
    for (const Package::Missing &part : package->missing) {
        lacking.insert(part.name);
        update.notes.append(part.text());
    }
    if (!package->leftOut.isEmpty())
        update.notes.append(omissionNote(package->leftOut));
    update.theirs = package->files;
    for (const auto [name, file] : base->asKeyValueRange()) {
        if (isCoveredBy(lacking, name) && !update.theirs.contains(name))
            update.theirs.insert(name, mine->value(name) == file ? mine->value(name) : file);
    }
    install.source.path = package->path;
    install.namesakes = package->namesakes;
    install.commit = m_latest->offer->commit;
    update.base = *base;
    update.mine = *mine;
    update.merge = Merge::of(update.base, update.mine, update.theirs);
    return {};
}

const UpdateCheck::Fetched &UpdateCheck::fetched(const Source &source)
{
    if (m_latest && m_latest->label == source.label())
        return *m_latest;
    m_latest = {source.label(),
                SourceOffer::fetch({source.location, source.isGit, source.ref}, m_stop)};
    for (qsizetype i = 0; m_latest->offer && i < m_latest->offer->skills.size(); ++i)
        m_latest->byPath.insert(m_latest->offer->skills.at(i).path, i);
    if (m_latest->offer && source.isGit) {
        QList<OfferedSkill> wanted;
        for (const Install &install : m_installs.list().value_or(QList<Install>())) {
            if (install.source.label() == source.label())
                wanted.append({install.source.path});
        }
        prefetch(*m_latest->offer, wanted);
    }
    return *m_latest;
}

/// The skill at its old path or, if the source has moved it, the similar skill of the same name.
/// One that already existed at install time is a different skill, however similar.
Result<Package> UpdateCheck::packageFor(const Install &install, const FileSet &base)
{
    const Fetched &source = fetched(install.source);
    if (!source.offer)
        return fail(source.offer.error());
    SourceOffer offer = *source.offer;
    offer.source = install.source;
    const auto nameOfBase = [&] {
        const QString above = install.source.path.isEmpty() ? install.name() : install.source.path;
        return folderNameFor(skillIn(base, u'/' + above + "/SKILL.md"));
    };
    if (source.byPath.contains(install.source.path)) {
        const OfferedSkill &skill = offer.skills.at(source.byPath[install.source.path]);
        const Result<Package> package = Package::read(offer, skill, m_stop);
        if (!package || skill.folderName == install.name() || skill.folderName == nameOfBase()
            || areAlike(base, package->files))
            return package;
    }
    QList<Package> alike;
    QStringList others;
    for (const OfferedSkill &skill : offer.named(nameOfBase())) {
        others.append(skill.path);
        const Result<Package> package = install.namesakes.contains(skill.path)
                                            ? fail(QString())
                                            : Package::read(offer, skill, m_stop);
        if (package && areAlike(base, package->files))
            alike.append(*package);
    }
    if (!alike.isEmpty()
        && std::ranges::count(alike, alike.first().files, &Package::files) == alike.size())
        return alike.first();
    const QString gone = Tr::tr("%1 no longer has this skill.").arg(install.source.label());
    return fail(others.isEmpty()
                    ? gone
                    : Tr::tr("%1 If one of these is the same, install it in its place: %2.")
                          .arg(gone, others.join(", ")));
}

Result<QList<Update>> checkAllUpdates(const Home &home, const std::stop_token &stop)
{
    return withDatabase(home.databaseFile(), [&](Database &database) {
        UpdateCheck check(database, home, stop);
        return check.installed().map([&](const QList<Install> &installs) {
            QList<Update> updates;
            for (const Install &install : installs) {
                if (stop.stop_requested())
                    break;
                const Update update = check.check(install);
                updates.append(update.isAvailable()
                                   ? update
                                   : Update{.install = install, .problem = update.problem});
            }
            return updates;
        });
    });
}

} // namespace sw
