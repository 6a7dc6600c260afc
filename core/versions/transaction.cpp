#include "core/versions/transaction.h"

#include "core/base/atomicswap.h"
#include "core/base/files.h"
#include "core/base/folderlisting.h"
#include "core/base/json.h"
#include "core/base/log.h"
#include "core/base/tr.h"
#include "core/library/folderwalk.h"
#include "core/store/database.h"

#include <QDateTime>
#include <QDir>
#include <QJsonArray>
#include <QJsonObject>
#include <QUuid>

namespace sw {
namespace {

using Step = Transaction::Step;
using Old = Transaction::Old;

constexpr auto journalFormatKey = "skillwright_journal"_L1;

/// Where the target is parked during a non-atomic swap.
QString asideOf(const Step &step)
{
    return parentOf(step.staged) + "/old-" + lastComponentOf(step.staged);
}

void removeEmptyParents(const QString &path, const QString &root)
{
    for (QString above = parentOf(path); above.size() > root.size() && QDir().rmdir(above);)
        above = parentOf(above);
}

Result<> swapIn(const Step &step)
{
    const bool hasOld = isPresent(step.target);
    const bool hasNew = !step.newId.isEmpty();
    if (hasOld && hasNew && swapAtomically(step.staged, step.target))
        return {};
    // Without an atomic swap the target is missing for a moment.
    Result<> done;
    if (hasOld)
        done = renameAtomically(step.target, asideOf(step));
    else if (hasNew && parentOf(step.target) != step.pruneUpTo)
        done = makeFolder(parentOf(step.target));
    return done && hasNew ? renameAtomically(step.staged, step.target) : done;
}

/// The path of the old contents if the swap has begun; else empty.
QString displacedBy(const Step &step)
{
    if (isPresent(asideOf(step)))
        return asideOf(step);
    return isPresent(step.staged) && fileId(step.staged) != step.newId ? step.staged : QString();
}

/// Moves `path` to the trash under the target's name, since staged files are only numbered. If
/// there is no trash, it stays in Home::replacedFolder().
bool discard(const QString &path, const Step &step, const Home &home)
{
    const QString named = home.replacedFolder() + u'/' + QUuid::createUuid().toString(QUuid::Id128)
                          + u'/' + lastComponentOf(step.target);
    if (!makeFolder(parentOf(named)) || !(renameAtomically(path, named) || copyPath(path, named)))
        return false;
    if (moveToTrash(named))
        QDir().rmdir(parentOf(named));
    return true;
}

/// Rolls a step back. After a kill the user may have edited the new contents, so they are trashed.
bool rollBack(const Step &step, bool wasKilled, const Home &home)
{
    const QString old = displacedBy(step);
    const QString undone = step.staged + ".undone";
    const auto dropUndone = [&] {
        return !wasKilled || !isPresent(undone) || discard(undone, step, home);
    };
    const bool isOurs = !step.newId.isEmpty() && fileId(step.target) == step.newId;
    if (isPresent(step.target) && !isOurs) // Never swapped, or rewritten since.
        return (old.isEmpty() || discard(old, step, home)) && dropUndone();
    if (isOurs && !old.isEmpty() && swapAtomically(old, step.target))
        return renameAtomically(old, undone) && dropUndone();
    if ((isOurs && !renameAtomically(step.target, undone)) || !dropUndone())
        return false;
    if (old.isEmpty()) {
        removeEmptyParents(step.target, step.pruneUpTo);
        return true;
    }
    return makeFolder(parentOf(step.target)) && renameAtomically(old, step.target);
}

bool finishStep(const Step &step, const Home &home)
{
    if (step.newId.isEmpty())
        removeEmptyParents(step.target, step.pruneUpTo);
    const QString old = displacedBy(step);
    if (old.isEmpty() || step.old == Old::Deleted)
        return true;
    if (!makeFolder(parentOf(step.kept)))
        return false;
    // Across file systems, copy under a temporary name, so that only a complete copy counts.
    if (!isPresent(step.kept) && !renameAtomically(old, step.kept)) {
        const QString partial = home.replacedFolder() + "/partial";
        removePath(partial);
        if (!copyPath(old, partial) || !renameAtomically(partial, step.kept))
            return false;
    }
    return true;
}

QJsonObject writeStep(const Step &step)
{
    return {{"target", step.target}, {"staged", step.staged},  {"kept", step.kept},
            {"old", int(step.old)},  {"root", step.pruneUpTo}, {"id", step.newId}};
}

Step readStep(const QJsonValue &json)
{
    return {json["target"].toString(), json["staged"].toString(), json["kept"].toString(),
            Old(json["old"].toInt()),  json["root"].toString(),   json["id"].toString()};
}

/// What is left to do to finish or roll back a transaction. Every part is idempotent.
struct Journal
{
    QString path;
    QStringList stagingFolders;
    QList<Step> steps;
    QMap<QString, Old> retired;

    /// If a step fails, everything stays for the next start to retry.
    void settle(bool isCommitted, bool wasKilled, const Home &home) const
    {
        bool isSettled = true;
        for (auto step = steps.crbegin(); step != steps.crend(); ++step) {
            const bool isDone =
                isCommitted ? finishStep(*step, home) : rollBack(*step, wasKilled, home);
            if (!isDone)
                isSettled = false;
        }
        if (!isSettled)
            return;
        for (auto kept = retired.begin(); isCommitted && kept != retired.end(); ++kept) {
            if (*kept == Old::Deleted)
                removePath(kept.key());
            else if (isPresent(kept.key()))
                logIfFailed(lcVersions, "move a replaced folder to the trash",
                            moveToTrash(kept.key())); // Without a trash it stays where it is kept.
            QDir().rmdir(parentOf(kept.key()));
        }
        // Drop the steps from the journal first: half-deleted staging folders would mislead a
        // recovery.
        if (!steps.isEmpty() && !Journal{path, stagingFolders}.write())
            QFile::remove(path);
        for (const QString &folder : stagingFolders)
            removePath(folder);
        QFile::remove(path);
    }

    Result<> write() const
    {
        QJsonArray items;
        for (const Step &step : steps)
            items.append(writeStep(step));
        QJsonObject fates;
        for (const auto [kept, fate] : retired.asKeyValueRange())
            fates.insert(kept, int(fate));
        return writeFile(
            path, compactJson(QJsonObject{{journalFormatKey, 1},
                                          {"staging", QJsonArray::fromStringList(stagingFolders)},
                                          {"steps", items},
                                          {"retired", fates}}));
    }

    static std::optional<Journal> read(const QString &path)
    {
        QFile file(path);
        const QJsonValue json =
            parseJson(file.open(QIODevice::ReadOnly) ? file.readAll() : "").value_or(QJsonValue());
        if (json[journalFormatKey] != 1)
            return {};
        Journal journal{path, json["staging"].toVariant().toStringList()};
        const QJsonObject fates = json["retired"].toObject();
        for (auto fate = fates.begin(); fate != fates.end(); ++fate)
            journal.retired.insert(fate.key(), Old(fate->toInt()));
        for (const QJsonValue step : json["steps"].toArray())
            journal.steps.append(readStep(step));
        return journal;
    }
};

QString journalPath(const Home &home, const QString &id)
{
    return home.journalFolder() + u'/' + id + ".json";
}

void settleLeftovers(Database &database, const Home &home)
{
    for (const QFileInfo &file : QDir(home.journalFolder()).entryInfoList(QDir::Files)) {
        if (file.suffix() != "json") { // A half-written journal.
            QFile::remove(file.filePath());
            continue;
        }
        const auto marks = database.select("SELECT 1 FROM commits WHERE id = ?", {file.baseName()});
        if (const std::optional<Journal> journal = Journal::read(file.filePath()); journal && marks)
            journal->settle(!marks->isEmpty(), true, home);
    }
}

} // namespace

Transaction::Transaction(Database &database, Home home)
    : m_database(database)
    , m_home(std::move(home))
    , m_lock(m_home.lockFile())
    , m_id(QUuid::createUuid().toString(QUuid::Id128))
{
    settleLeftovers(m_database, m_home);
}

Transaction::~Transaction()
{
    if (!m_stagingFolders.isEmpty())
        Journal{journalPath(m_home, m_id), m_stagingFolders.values()}.settle(false, false, m_home);
}

void Transaction::recover(Database &database, const Home &home)
{
    if (QDir(home.journalFolder()).isEmpty())
        return;
    if (const FileLock lock(home.lockFile(), QDeadlineTimer(0)); !lock.isBusy())
        settleLeftovers(database, home);
}

Result<Step> Transaction::replace(const QString &target, const QString &root, Old old)
{
    if (!m_stagingFolders.contains(root)) {
        const QString folder = u"%1/%2%3-%4"_s.arg(root, stagingPrefix, m_id,
                                                   QString::number(m_stagingFolders.size()));
        m_stagingFolders.insert(root, folder);
        const Result<> made =
            makeFolder(m_home.journalFolder())
                .and_then([this] {
                    return Journal{journalPath(m_home, m_id), m_stagingFolders.values()}.write();
                })
                .and_then([&] { return makeFolder(folder); });
        if (!made) {
            m_stagingFolders.remove(root);
            return fail(Tr::tr("%1 cannot be written. %2").arg(root, made.error().message));
        }
    }
    const QString number = QString::number(++m_stepsBegun);
    Step step{target, m_stagingFolders[root] + u'/' + number, {}, old, root};
    if (old != Old::Deleted && isPresent(target)) {
        step.kept = u"%1/%2-%3-%4/%5"_s.arg(m_home.replacedFolder(),
                                            QDate::currentDate().toString("yyyyMMdd"),
                                            m_id.first(8), number, lastComponentOf(target));
    }
    return m_steps.emplace_back(step);
}

void Transaction::retire(const QString &kept, Old fate)
{
    if (!kept.isEmpty())
        m_retired.insert(kept, fate);
}

Result<> Transaction::commit(const std::function<Result<>()> &record)
{
    for (Step &step : m_steps) {
        step.newId = fileId(step.staged);
        if (step.old == Old::Trashed)
            retire(step.kept, Old::Trashed);
    }
    const Journal journal{journalPath(m_home, m_id), std::exchange(m_stagingFolders, {}).values(),
                          m_steps, m_retired};
    Result<> done = makeFolder(m_home.journalFolder()).and_then([&] { return journal.write(); });
    for (const QString &folder : journal.stagingFolders)
        done = done.and_then([&] { return flushToDisk(folder); });
    done = done.and_then([&] {
        return m_database.transaction([&] {
            // Earlier commit marks are needed only while their journals exist.
            Result<> made = QDir(m_home.journalFolder()).entryList(QDir::Files).size() == 1
                                ? m_database.execute("DELETE FROM commits")
                                : Result<>();
            for (const auto &[folder, stamp] : std::as_const(m_watched)) {
                if (made && folder.stamp() != stamp)
                    made = fail(Tr::tr("%1 has changed meanwhile, so nothing was done. Try again.")
                                    .arg(folder.path()));
            }
            for (const Step &step : std::as_const(m_steps))
                made = made.and_then([&] { return swapIn(step); });
            return made.and_then(record).and_then(
                [this] { return m_database.execute("INSERT INTO commits VALUES (?)", {m_id}); });
        });
    });
    journal.settle(done.has_value(), false, m_home);
    return done;
}

} // namespace sw
