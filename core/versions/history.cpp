#include "core/versions/history.h"

#include "core/base/files.h"
#include "core/library/library.h"

#include <QFileInfo>
#include <QTimer>

namespace sw {

using Cause = Revision::Cause;
using Scope = SkillFolder::Scope;

QString describeRestore(const Revision &restored, const Revision &before,
                        const QStringList &leftAlone)
{
    const QString text = restored.digest == before.digest
                             ? History::tr("Restored revision %1.").arg(restored.number)
                             : History::tr("Restored revision %1. What was there is revision %2.")
                                   .arg(restored.number)
                                   .arg(before.number);
    return leftAlone.isEmpty()
               ? text
               : History::tr(
                     "%1 Left alone, as they are in no revision or not only this skill's: %2.")
                     .arg(text, leftAlone.join(", "));
}

History::History(Database &database, const Home &home, const Library &library)
    : m_store(database, home)
    , m_library(library)
    , m_reading(std::bind_front(&History::take, this))
{
}

void History::followLibrary()
{
    connect(&m_library, &Library::scanFinished, this, &History::takeScan);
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
    const SkillFolder folder(entry);
    const QString &path = entry.skill.path;
    const QString stamp = folder.stamp();
    if (const Revision latest = m_store.latestOf(path);
        latest.id != 0 && (latest.stamp == stamp || !QFileInfo::exists(path)))
        return latest;
    // What is being read may be older than this.
    if (m_reading.isBusy()) {
        m_reading.discard();
        QTimer::singleShot(0, this, &History::checkAll);
    }
    const Result<Revision> revision =
        folder.read(Scope::History).and_then([&](const FileSet &files) {
            return m_store.record(path, files, cause, stamp);
        });
    emit changed(path);
    return revision;
}

Result<QStringList> History::restore(const CatalogEntry &entry, const Revision &revision)
{
    if (entry.isBundled())
        return fail(tr("This skill is bundled, so its files cannot be changed."));
    const Result<FileSet> wanted = m_store.filesOf(revision.id);
    // Nothing can be recorded of a skill without its file, so only what is missing comes back.
    const bool isGone = !QFileInfo::exists(entry.skill.path);
    const Result<FileSet> present =
        wanted && isGone
            ? makeFolder(entry.skill.folder()).map([] { return FileSet(); })
            : wanted.and_then([&](const FileSet &) { return record(entry); })
                  .and_then([this](const Revision &now) { return m_store.filesOf(now.id); });
    if (!present)
        return fail(present.error());
    // The skill's own file may have been spelt in another case.
    FileSet files = *wanted;
    const FileData main = files.take(mainFileOf(files));
    files.insert(mainFileOf(isGone ? *wanted : *present), main);
    const Result<QStringList> leftAlone = SkillFolder(entry).change(*present, files);
    const Result<Revision> restored = record(entry, Cause::Restored);
    return restored || !leftAlone ? leftAlone : fail(restored.error());
}

void History::followSkill(const QString &oldPath, const QString &newPath)
{
    m_followed.remove(oldPath);
    std::ignore = m_store.followSkill(oldPath, newPath); // At worst its history starts anew.
    for (Release release : m_library.catalog().releasesOf(oldPath)) {
        release.origin = newPath;
        std::ignore = writeRelease(release); // Otherwise it is still found by its name.
    }
}

void History::followReleases(const QList<Release> &releases)
{
    for (const Release &release : releases) {
        const QString path = m_store.skillPathOf(release.revisionId);
        if (path != release.origin && !QFileInfo::exists(path)
            && m_store.followSkill(path, release.origin))
            std::ignore = writeRelease(release); // Otherwise its origin is found again.
    }
}

void History::takeScan()
{
    followReleases(m_library.catalog().releases());
    const QList<CatalogEntry> &entries = m_library.catalog().entries();
    const QHash<QString, size_t> before = std::exchange(m_scanned, {});
    qsizetype room = mostFollowed;
    for (const CatalogEntry &entry : entries) {
        const QString &path = entry.skill.path;
        m_scanned.insert(path, entry.fileStamp);
        const bool hasChanged = before.value(path, entry.fileStamp) != entry.fileStamp;
        if (m_followed.contains(path)
            || (!entry.isBundled() && (hasChanged || entries.size() <= mostFollowed) && room-- > 0))
            m_followed.insert(path, entry);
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
    m_causeInHand = m_causes.contains(path) ? m_causes.take(path) : Cause::Seen;
    m_reading.start([entry = m_followed[path], known = m_store.latestOf(path).stamp] {
        const SkillFolder folder(entry);
        Reading reading{entry.skill.path, folder.stamp()};
        if (reading.stamp != known && QFileInfo::exists(entry.skill.path))
            reading.files = folder.read(Scope::History);
        return reading;
    });
}

void History::take(const Reading &reading)
{
    const QString &path = reading.skillPath;
    if (reading.files && m_followed.contains(path)) {
        // A save that came while it was being read may be in it.
        const Cause cause = m_causeInHand == Cause::Seen && m_store.latestOf(path).id != 0
                                ? m_causes.value(path, Cause::Seen)
                                : m_causeInHand;
        const Result<Revision> recorded = reading.files->and_then([&](const FileSet &files) {
            return m_store.record(path, files, cause, reading.stamp);
        });
        m_problems.insert(path, recorded ? QString() : recorded.error().message);
        emit changed(path);
    }
    readNext();
}

} // namespace sw
