#include "core/services/skillmoves.h"

#include "core/base/background.h"
#include "core/base/folderlisting.h"
#include "core/base/log.h"
#include "core/chat/channelstore.h"
#include "core/chat/conversationstore.h"
#include "core/chat/rollout.h"
#include "core/eval/evalstore.h"
#include "core/eval/triggerstore.h"
#include "core/improve/experimentstore.h"
#include "core/library/library.h"
#include "core/library/scan.h"
#include "core/sandbox/scripts.h"
#include "core/services/services.h"
#include "core/share/deliverystore.h"
#include "core/share/installstore.h"
#include "core/store/database.h"
#include "core/versions/history.h"

namespace sw {

namespace {

/// Skills may have swapped paths, so all records move to a temporary path before any moves to its
/// new one.
QString temporaryPathFor(const QString &path)
{
    return "/dev/null" + path;
}

/// Whether the change was applied between its detection and now.
bool isAlreadyApplied(const SkillChange &change, const QHash<QString, Sighting> &known)
{
    if (!change.before.path.isEmpty()) {
        const Sighting stored = known.value(change.before.path);
        return stored.id != change.before.id
               || (!stored.name.isEmpty() && stored.name != change.before.name);
    }
    const Sighting now = known.value(change.after.path);
    return now.id == change.after.id && !now.name.isEmpty();
}

bool hasMoved(const SkillChange &change)
{
    return !change.before.path.isEmpty() && change.before.path != change.after.path;
}

bool wasRenamed(const SkillChange &change)
{
    return !change.before.name.isEmpty() && change.before.name != change.after.name;
}

} // namespace

/// How Setups must change to keep meaning the same skills.
struct SkillMoves::Renames
{
    /// The old name leads to another skill, so only conversations that ran this one meant it.
    struct Contested
    {
        QString oldName;
        QString newReference;
        QString oldPath;
    };

    ReferenceMap everywhere;
    QList<Contested> contested;

    /// `known` is as before the changes. The catalog may be of other folders than the library's.
    static Renames of(const QList<SkillChange> &changes, const QHash<QString, Sighting> &known,
                      const Catalog &catalog, const QList<LibrarySource> &library)
    {
        QHash<QString, int> holders; // Of each name, in the catalog.
        for (const CatalogEntry &entry : catalog.entries())
            ++holders[entry.skill.name];
        QSet<QString> newNames;
        for (const SkillChange &change : changes) {
            if (wasRenamed(change))
                newNames.insert(change.after.name);
        }
        QMultiHash<QString, Sighting> knownByName;
        for (const Sighting &sighting : known)
            knownByName.insert(sighting.name, sighting);
        const auto isStillHeld = [&](const Sighting &old) {
            const auto isNamesake = [&](const Sighting &other) {
                return other.path != old.path && !catalog.entryAt(other.path)
                       && skillIdOf(other.path) == other.id;
            };
            return (holders.contains(old.name) && !newNames.contains(old.name))
                   || std::ranges::any_of(knownByName.values(old.name), isNamesake);
        };

        Renames renames;
        for (const SkillChange &change : changes) {
            const Sighting &before = change.before;
            const Sighting &after = change.after;
            if (hasMoved(change))
                renames.everywhere.insert(before.path, after.path);
            if (!wasRenamed(change))
                continue;
            const bool isInLibrary = std::ranges::any_of(library, [&](const LibrarySource &source) {
                return liesWithin(after.path, source.path);
            });
            // A name that two skills share may soon lead to the other.
            const QString reference =
                isInLibrary && holders.value(after.name) == 1 ? after.name : after.path;
            if (isInLibrary && !isStillHeld(before))
                renames.everywhere.insert(before.name, reference);
            else
                renames.contested.append({before.name, reference, before.path});
        }
        return renames;
    }
};

SkillMoves::SkillMoves(Services &services)
    : m_services(services)
{
    connect(&services.library(), &Library::scanFinished, this, &SkillMoves::catchUpInBackground);
    connect(&services.history(), &History::moveSuspected, this, [this](const CatalogEntry &entry) {
        const Catalog library = scanSources(m_services.library().sources(),
                                            {.releasesFolder = m_services.home().releasesFolder()});
        catchUp(library.entryAt(entry.skill.path)
                    ? library
                    : Catalog(library.entries() + QList{entry}, {}, {}, library.releases()));
    });
}

void SkillMoves::follow(const QString &oldPath, const QString &newPath)
{
    const Catalog &catalog = m_services.library().catalog();
    const CatalogEntry *entry = catalog.entryAt(newPath);
    SkillIds ids(m_services.database());
    // If this fails, the skill's id stays under its old path, and the next scan tries again.
    const Result<> moved = m_services.database().transaction([&] {
        return moveRecords(oldPath, newPath, catalog.releasesOf(oldPath))
            .and_then([&] { return ids.forget(oldPath); })
            .and_then([&] {
                return entry ? ids.save({newPath, skillIdOf(newPath), entry->skill.name})
                             : ids.note(newPath);
            });
    });
    logIfFailed(lcVersions, "move a skill's records", moved);
    emit m_services.history().changed(newPath);
    m_services.library().rescanChanged();
}

void SkillMoves::catchUp(const Catalog &catalog)
{
    if (const auto known = SkillIds(m_services.database()).all())
        applyChanges(findChanges(*known, catalog), catalog);
}

void SkillMoves::catchUpInBackground()
{
    const Catalog catalog = m_services.library().catalog();
    const auto known = SkillIds(m_services.database()).all();
    logIfFailed(lcVersions, "look for moved skills", known);
    if (known) {
        inBackground(this, std::bind_front(findChanges, *known, catalog),
                     [this, catalog](const QList<SkillChange> &changes) {
                         applyChanges(changes, catalog);
                         if (!changes.isEmpty())
                             m_services.history().checkLibrary();
                     });
    }
}

void SkillMoves::applyChanges(QList<SkillChange> changes, const Catalog &catalog)
{
    if (changes.isEmpty())
        return;
    Renames renames;
    // If this fails, the next scan tries again.
    const Result<> stored = m_services.database().transaction([&] {
        return SkillIds(m_services.database())
            .all()
            .and_then([&](const QHash<QString, Sighting> &known) {
                changes.removeIf(
                    [&](const SkillChange &change) { return isAlreadyApplied(change, known); });
                renames = Renames::of(changes, known, catalog, m_services.library().sources());
                return moveAllRecords(changes, catalog);
            })
            // One Setup that cannot be read must not hold back the records.
            .map([&] {
                logIfFailed(lcVersions, "rename a skill in Setups", renameInSetups(renames));
            });
    });
    logIfFailed(lcVersions, "follow moved skills", stored);
    if (!stored)
        return;
    QHash<QString, QString> moves;
    for (const SkillChange &change : std::as_const(changes)) {
        if (!hasMoved(change))
            continue;
        moves.insert(change.before.path, change.after.path);
        emit m_services.history().changed(change.after.path);
    }
    if (!renames.everywhere.isEmpty())
        emit referencesChanged(renames.everywhere);
    for (const Renames::Contested &name : std::as_const(renames.contested))
        emit nameTakenOver(name.oldName, name.newReference, name.oldPath);
    if (!moves.isEmpty())
        emit moved(moves);
}

Result<> SkillMoves::moveAllRecords(const QList<SkillChange> &changes, const Catalog &catalog)
{
    SkillIds ids(m_services.database());
    Result<> done;
    for (const SkillChange &change : changes) {
        const QString &from = change.before.path;
        if (done && hasMoved(change))
            done = moveRecords(from, temporaryPathFor(from), {}).and_then([&] {
                return ids.forget(from);
            });
    }
    for (const SkillChange &change : changes) {
        const QString &to = change.after.path;
        if (done && hasMoved(change))
            done = moveRecords(temporaryPathFor(change.before.path), to, catalog.releasesOf(to));
        if (done)
            done = ids.save(change.after);
    }
    return done;
}

Result<> SkillMoves::renameInSetups(const Renames &renames)
{
    ConversationStore &conversations = m_services.conversations();
    Result<> done;
    if (!renames.everywhere.isEmpty()) {
        const auto rename = [&](const Setup &setup) {
            return setup.withReferencesChanged(renames.everywhere);
        };
        done = conversations.changeSetups(rename)
                   .and_then([&] { return m_services.channels().changeSetups(rename); })
                   .and_then([&] { return m_services.rollouts().changeSetups(rename); });
    }
    for (const Renames::Contested &name : renames.contested) {
        const auto rename = [&](const Setup &setup) {
            return setup.withReferenceChanged(name.oldName, name.newReference);
        };
        if (done)
            done = conversations.changeSetups(rename, name.oldPath);
    }
    return done;
}

Result<> SkillMoves::moveRecords(const QString &oldPath, const QString &newPath,
                                 const QList<Release> &releases)
{
    const QString from = QFileInfo(oldPath).path();
    const QString to = QFileInfo(newPath).path();
    return m_services.scripts()
        .breaker()
        .followSkill(oldPath, newPath)
        .and_then([&] { return m_services.triggerTests().followSkill(oldPath, newPath); })
        .and_then([&] { return m_services.evaluations().followSkill(oldPath, newPath); })
        .and_then(
            [&] { return ExperimentStore(m_services.database()).followSkill(oldPath, newPath); })
        .and_then([&] { return m_services.deliveries().followSkill(oldPath, newPath); })
        .and_then(
            [&] { return from == to ? Result<>() : m_services.installs().followFolder(from, to); })
        .and_then([&] { return m_services.history().followSkill(oldPath, newPath, releases); });
}

} // namespace sw
