#include "core/versions/revisionstore.h"

#include "core/base/files.h"
#include "core/base/inputlimits.h"
#include "core/base/log.h"
#include "core/base/tr.h"
#include "core/skill/skill.h"
#include "core/store/database.h"
#include "core/versions/skillids.h"

#include <QDir>

namespace sw {
namespace {

/// Finding which revisions were used by runs reads every run, so prune only at every tenth.
constexpr int pruningStep = 10;

const QStringList causeNames = {"seen", "saved", "restored", "released", "installed", "updated"};

Revision revisionFromRow(const QSqlRecord &row)
{
    return {
        row.value("id").toLongLong(),
        row.value("number").toInt(),
        QDateTime::fromMSecsSinceEpoch(row.value("created").toLongLong()),
        Revision::Cause(std::max<qsizetype>(causeNames.indexOf(row.value("cause").toString()), 0)),
        row.value("changes").toString(),
        row.value("digest").toString(),
        row.value("text_hash").toString(),
        row.value("stamp").toString()};
}

} // namespace

QString Revision::causeName() const
{
    return causeNames.at(int(cause));
}

QString Revision::causeText() const
{
    switch (cause) {
    case Cause::Seen:
        return number == 1 ? Tr::tr("First seen") : Tr::tr("Changed on disk");
    case Cause::Saved:
        return Tr::tr("Saved");
    case Cause::Restored:
        return Tr::tr("Restored");
    case Cause::Released:
        return Tr::tr("Released");
    case Cause::Installed:
        return Tr::tr("Installed");
    case Cause::Updated:
        return Tr::tr("Updated");
    }
    Q_UNREACHABLE();
}

Result<QList<Revision>> RevisionStore::list(const QString &skillPath) const
{
    return listWhere("skill_path = ? ORDER BY number DESC", {skillPath});
}

Revision RevisionStore::latestOf(const QString &skillPath) const
{
    return listWhere("skill_path = ? ORDER BY number DESC LIMIT 1", {skillPath})
        .value_or(QList<Revision>())
        .value(0);
}

Result<FileSet> RevisionStore::filesOf(qint64 id) const
{
    FileSet files;
    return m_database
        .forEach("SELECT name, CASE WHEN length(data) <= ? THEN data END, is_executable, hash, "
                 "blobs.hash NOT NULL AND coalesce(length(data), 0) <= ?"
                 " FROM revision_files LEFT JOIN blobs USING (hash) WHERE revision_id = ?",
                 {limits::revisionFileBytes, limits::revisionFileBytes, id},
                 [&](const QSqlRecord &row) {
                     const bool isExecutable = row.value(2).toBool();
                     files.insert(
                         row.value(0).toString(),
                         row.value(4).toBool()
                             ? FileData(row.value(1).toByteArray(), isExecutable)
                             : FileData::fromHash(row.value(3).toByteArray(), isExecutable));
                 })
        .and_then([&]() -> Result<FileSet> {
            if (files.isEmpty())
                return fail(Tr::tr("That revision is no longer stored."));
            return files;
        });
}

Result<Revision> RevisionStore::record(const QString &skillPath, const FileSet &files,
                                       Revision::Cause cause, const QString &stamp)
{
    const QString main = mainFileOf(files);
    if (main.isEmpty())
        return fail(Tr::tr("%1 is gone, or too large to keep.").arg(skillPath));
    Revision revision{.created = QDateTime::currentDateTime(),
                      .cause = cause,
                      .digest = digestOf(files),
                      .textHash = Skill::contentHashOf(textOf(files[main]).value_or(QString())),
                      .stamp = stamp};
    const Result<> stored = m_database.transaction([&] {
        Revision latest = latestOf(skillPath);
        if (Result<> noted = SkillIds(m_database).note(skillPath); !noted)
            return noted;
        if (latest.id == 0) {
            const Result<Revision> inherited = inheritHistory(skillPath, revision.digest);
            if (!inherited)
                return Result<>(fail(inherited.error()));
            latest = *inherited;
        }
        if (latest.digest == revision.digest) {
            revision = latest;
            return m_database.execute("UPDATE revisions SET stamp = ? WHERE id = ?",
                                      {stamp, latest.id});
        }
        revision.number = latest.number + 1;
        if (latest.id != 0)
            revision.changes = changesSince(latest.id, files);
        return add(skillPath, revision, files).and_then([&](qint64 id) {
            revision.id = id;
            return prune(skillPath, revision.number, sizeOf(files));
        });
    });
    return stored.map([&] { return revision; });
}

/// A skill without a history may have been moved by another program, so look for a missing skill
/// whose latest revision has these files. Its history is copied, not moved, since it may come back.
/// Returns the latest revision.
Result<Revision> RevisionStore::inheritHistory(const QString &skillPath, const QString &digest)
{
    QStringList origins =
        pathsWhere("digest = ? AND skill_path != '' ORDER BY id DESC LIMIT 20", {digest});
    origins.removeIf([&](const QString &path) {
        return QFileInfo::exists(path) || latestOf(path).digest != digest;
    });
    if (origins.isEmpty())
        return {};
    for (const Revision &old : listWhere("skill_path = ? ORDER BY number", {origins.first()})
                                   .value_or(QList<Revision>())) {
        const Result<qint64> copy = filesOf(old.id).and_then(
            [&](const FileSet &files) { return add(skillPath, old, files); });
        if (!copy)
            return fail(copy.error());
    }
    return latestOf(skillPath);
}

Result<qint64> RevisionStore::hold(const FileSet &files)
{
    Result<qint64> id;
    return m_database.transaction([&] { return (id = add({}, {}, files)).map([](qint64) {}); })
        .and_then([&] { return id; });
}

Result<> RevisionStore::keep(qint64 id)
{
    return m_database.execute("UPDATE revisions SET is_kept = 1 WHERE id = ?", {id});
}

Result<> RevisionStore::remove(const QList<qint64> &ids)
{
    Result<> removed;
    for (const qint64 id : ids) {
        for (const char *statement : {"DELETE FROM blobs WHERE hash IN (SELECT hash FROM "
                                      "revision_files AS own WHERE revision_id = ? AND NOT EXISTS ("
                                      "SELECT * FROM revision_files WHERE hash = own.hash AND "
                                      "revision_id != own.revision_id))",
                                      "DELETE FROM revisions WHERE id = ?"})
            removed = removed.and_then([&] { return m_database.execute(statement, {id}); });
        removePath(m_home.checkoutsFolder() + u'/' + QString::number(id));
    }
    return removed;
}

Result<> RevisionStore::followSkill(const QString &oldPath, const QString &newPath)
{
    if (oldPath.isEmpty() || oldPath == newPath)
        return {};
    // `newPath` may already have a history: a deleted skill's, or this skill's from before the move
    // was noticed.
    const bool mustMerge = latestOf(newPath).id != 0;
    Result<> moved = m_database.execute("UPDATE revisions SET skill_path = ? WHERE skill_path = ?",
                                        {newPath, oldPath});
    if (!moved || !mustMerge)
        return moved;
    Revision previous;
    int number = 0;
    for (const Revision &each :
         listWhere("skill_path = ? ORDER BY created, id", {newPath}).value_or(QList<Revision>())) {
        const bool isCopy = each.created == previous.created && each.digest == previous.digest;
        moved = moved.and_then([&] {
            return isCopy ? m_database.execute("DELETE FROM revisions WHERE id = ? AND NOT is_kept",
                                               {each.id})
                          : m_database.execute("UPDATE revisions SET number = ? WHERE id = ?",
                                               {++number, each.id});
        });
        previous = each;
    }
    return moved;
}

QStringList RevisionStore::goneSkills() const
{
    QStringList paths = pathsWhere("skill_path != ''", {});
    paths.removeIf([](const QString &path) { return QFileInfo::exists(path); });
    return paths;
}

QStringList RevisionStore::pathsWhere(const QString &condition, const QVariantList &values) const
{
    return m_database
        .selectAs<QString>("SELECT DISTINCT skill_path FROM revisions WHERE " + condition, values,
                           [](const QSqlRecord &row) { return row.value(0).toString(); })
        .value_or(QStringList());
}

Result<QString> RevisionStore::checkOut(const Revision &revision, const QString &folderName) const
{
    const QString place = m_home.checkoutsFolder() + u'/' + QString::number(revision.id);
    const QString inner =
        u'/' + revisionFolderPrefix + QString::number(revision.number) + u'/' + folderName;
    return filesOf(revision.id).and_then([&](const FileSet &files) {
        const QString path = place + inner + u'/' + mainFileOf(files);
        if (QFileInfo::exists(path))
            return Result<QString>(path);
        // Written aside and renamed into place, so an existing checkout is always complete.
        const QString partial = place + "/partial";
        removePath(partial);
        removePath(place + inner);
        return writeFiles(partial, files)
            .and_then([&] { return makeFolder(QFileInfo(place + inner).path()); })
            .and_then([&] { return movePath(partial, place + inner); })
            .map([&] { return path; });
    });
}

/// Compares hashes, so that a save reads no old content.
QString RevisionStore::changesSince(qint64 id, const FileSet &files) const
{
    FileSet before;
    logIfFailed(lcVersions, "read a revision's files",
                m_database.forEach( // At worst all of them count as new.
                    "SELECT name, hash, is_executable FROM revision_files WHERE revision_id = ?",
                    {id}, [&](const QSqlRecord &row) {
                        before.insert(
                            row.value(0).toString(),
                            FileData::fromHash(row.value(1).toByteArray(), row.value(2).toBool()));
                    }));
    return describeChanges(before, files);
}

Result<QList<Revision>> RevisionStore::listWhere(const QString &condition,
                                                 const QVariantList &values) const
{
    return m_database.selectAs<Revision>("SELECT * FROM revisions WHERE " + condition, values,
                                         revisionFromRow);
}

Result<qint64> RevisionStore::add(const QString &skillPath, const Revision &revision,
                                  const FileSet &files)
{
    const Result<qint64> id = m_database.insert(
        "INSERT INTO revisions (skill_path, number, created, cause, changes, digest, text_hash, "
        "stamp)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        {skillPath, revision.number, revision.created.toMSecsSinceEpoch(), revision.causeName(),
         revision.changes, revision.digest, revision.textHash, revision.stamp});
    Result<> added = id.map([](qint64) {});
    for (auto file = files.begin(); added && file != files.end(); ++file) {
        if (!file->isLarge())
            added = m_database.execute("INSERT OR IGNORE INTO blobs VALUES (?, ?)",
                                       {file->hash(), file->bytes()});
        added = added.and_then([&] {
            return m_database.execute("INSERT INTO revision_files VALUES (?, ?, ?, ?)",
                                      {*id, file.key(), file->hash(), file->isExecutable()});
        });
    }
    return added.and_then([&] { return id; });
}

/// The revisions that may be pruned, oldest first: all but the latest two, the released ones, and
/// those used by a run. A run used the last revision with its text before it started or, if it ran
/// a draft, the first one after.
Result<QList<qint64>> RevisionStore::prunableRevisions(const QString &skillPath) const
{
    return m_database.selectAs<qint64>(
        "WITH own AS (SELECT * FROM revisions WHERE skill_path = ?),"
        " uses AS (SELECT started, json_extract(value, '$.sha256') AS hash FROM runs, "
        "json_each(skills)"
        "  WHERE hash IN (SELECT text_hash FROM own))"
        " SELECT id FROM own WHERE NOT is_kept AND number < (SELECT max(number) - 1 FROM own)"
        " AND id NOT IN (SELECT coalesce("
        "  (SELECT max(id) FROM own WHERE text_hash = hash AND created <= started),"
        "  (SELECT min(id) FROM own WHERE text_hash = hash)) FROM uses) ORDER BY number",
        {skillPath}, [](const QSqlRecord &row) { return row.value(0).toLongLong(); });
}

Result<> RevisionStore::prune(const QString &skillPath, int number, qint64 size)
{
    Result<> pruned;
    if (number > revisionsKept && number % pruningStep == 0) {
        pruned = prunableRevisions(skillPath).and_then([this](const QList<qint64> &prunable) {
            return remove(
                prunable.first(std::max<qsizetype>(prunable.size() + 2 - revisionsKept, 0)));
        });
    }
    // Measuring the whole history after each small revision would make a bulk change quadratic.
    if (!pruned || (number % pruningStep != 0 && (number < 3 || size < limits::MiB))
        || !isTooLarge())
        return pruned;
    // The skills that take the most room lose the older half of their prunable revisions.
    const auto largest =
        m_database.select("SELECT skill_path FROM (SELECT DISTINCT skill_path, hash FROM revisions "
                          "JOIN revision_files"
                          " ON id = revision_id WHERE skill_path != '') JOIN blobs USING (hash)"
                          " GROUP BY skill_path ORDER BY sum(length(data)) DESC LIMIT 10");
    for (const QSqlRecord &row : largest.value_or(QList<QSqlRecord>())) {
        if (pruned && isTooLarge())
            pruned = prunableRevisions(row.value(0).toString())
                         .and_then([this](const QList<qint64> &prunable) {
                             return remove(prunable.first((prunable.size() + 1) / 2));
                         });
    }
    return pruned;
}

/// Data that cannot be pruned does not count, or it would cost every skill its history.
bool RevisionStore::isTooLarge() const
{
    const auto passes = [this](const QString &condition) {
        return m_database.select("SELECT sum(length(data)) FROM blobs" + condition)
                   .value_or(QList<QSqlRecord>())
                   .value(0)
                   .value(0)
                   .toLongLong()
               > limits::historyBytes;
    };
    const auto fileSize =
        m_database.select("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size");
    return fileSize && fileSize->value(0).value(0).toLongLong() > limits::historyBytes && passes({})
           && passes(" WHERE hash NOT IN (SELECT hash FROM revision_files JOIN revisions"
                     " ON id = revision_id WHERE skill_path = '' OR is_kept"
                     " OR id IN (SELECT max(id) FROM revisions GROUP BY skill_path))");
}

} // namespace sw
