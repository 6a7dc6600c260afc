#include "core/versions/history.h"

#include "core/library/library.h"
#include "core/store/database.h"
#include "core/versions/skillids.h"

#include <QFileInfo>

namespace sw {

using Cause = Revision::Cause;
using Scope = SkillFolder::Scope;

History::History(Database &database, const Home &home, const Library &library)
    : m_database(database)
    , m_store(database, home)
    , m_library(library)
    , m_reading(std::bind_front(&History::handleReading, this))
{
}

void History::followLibrary()
{
    connect(&m_library, &Library::scanFinished, this, &History::checkLibrary);
    connect(&m_library, &Library::filesChanged, this, &History::checkAll);
}

void History::follow(const CatalogEntry &entry, Cause cause)
{
    const QString &path = entry.skill.path;
    m_followed.insert(path, entry);
    if (cause != Cause::Seen)
        m_causes.insert(path, cause);
    m_queue.removeOne(path);
    m_queue.prepend(path);
    readNext();
}

Result<Revision> History::record(const CatalogEntry &entry, Cause cause)
{
    if (cause == Cause::Seen && !entry.isBundled()
        && SkillIds(m_database).mayHaveMoved(entry.skill.path))
        emit moveSuspected(entry);
    const qint64 before = m_store.latestOf(entry.skill.path).id;
    const Result<Revision> revision = recordRevision(m_store, entry, cause);
    if (!revision || revision->id != before)
        emit changed(entry.skill.path);
    return revision;
}

Result<> History::followSkill(const QString &oldPath, const QString &newPath,
                              const QList<Release> &releases)
{
    m_followed.remove(oldPath);
    Result<> followed = m_store.followSkill(oldPath, newPath);
    for (Release release : releases) {
        release.origin = newPath;
        release.skillId = skillIdOf(newPath);
        followed = followed.and_then([&] { return writeRelease(release); });
    }
    return followed;
}

void History::checkLibrary()
{
    const QList<CatalogEntry> &entries = m_library.catalog().entries();
    const QHash<QString, size_t> before = std::exchange(m_scanned, {});
    qsizetype room = mostFollowed;
    for (const CatalogEntry &entry : entries) {
        const QString &path = entry.skill.path;
        m_scanned.insert(path, entry.fileStamp);
        const bool hasChanged = before.value(path, entry.fileStamp) != entry.fileStamp;
        const bool isWanted = !entry.isBundled() && (hasChanged || entries.size() <= mostFollowed);
        if (m_followed.contains(path)) {
            m_followed.insert(path, entry);
        } else if (isWanted && room > 0) {
            m_followed.insert(path, entry);
            --room;
        }
    }
    checkAll();
}

void History::checkAll()
{
    m_queue += m_followed.keys();
    m_queue.removeDuplicates();
    readNext();
}

void History::readNext()
{
    m_queue.removeIf([this](const QString &path) { return !m_followed.contains(path); });
    if (m_reading.isBusy() || m_queue.isEmpty())
        return;
    const QString path = m_queue.takeFirst();
    m_readingCause = m_causes.contains(path) ? m_causes.take(path) : Cause::Seen;
    m_reading.start([entry = m_followed[path], known = m_store.latestOf(path)] {
        const SkillFolder folder(entry);
        Reading reading{entry.skill.path, folder.stamp(), known.id};
        if (reading.stamp != known.stamp && QFileInfo::exists(entry.skill.path))
            reading.files = folder.read(Scope::History);
        return reading;
    });
}

void History::handleReading(const Reading &reading)
{
    const QString &path = reading.skillPath;
    // It is read again once the next scan has shown whose records are whose.
    const CatalogEntry *entry = m_library.catalog().entryAt(path);
    const bool awaitsScan = reading.files && m_readingCause == Cause::Seen && entry
                            && !entry->isBundled() && SkillIds(m_database).mayHaveMoved(path);
    if (reading.files && m_followed.contains(path) && !awaitsScan) {
        // The files may include a save made while they were being read.
        const Cause cause = m_readingCause == Cause::Seen && m_store.latestOf(path).id != 0
                                ? m_causes.value(path, Cause::Seen)
                                : m_readingCause;
        const Result<> recorded = reading.files->and_then([&](const FileSet &files) {
            return m_database.transaction([&] {
                if (m_store.latestOf(path).id == reading.latestId)
                    return m_store.record(path, files, cause, reading.stamp)
                        .map([](const Revision &) {});
                // A revision recorded meanwhile may be newer than these files, so read again.
                m_queue.append(path);
                return Result<>();
            });
        });
        m_problems.insert(path, recorded ? QString() : recorded.error().message);
        emit changed(path);
    }
    readNext();
}

} // namespace sw
