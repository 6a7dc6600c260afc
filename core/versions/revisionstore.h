#pragma once

#include "core/store/home.h"
#include "core/versions/fileset.h"

#include <QDateTime>

namespace sw {

class Database;

struct Revision
{
    enum class Cause { Seen, Saved, Restored, Released, Installed, Updated };

    qint64 id = 0;
    int number = 0; ///< Counts from 1 for each skill.
    QDateTime created;
    Cause cause = Cause::Seen;
    QString changes; ///< A summary of the changes since the previous revision.
    QString digest;
    QString textHash; ///< As Skill::contentHash().
    QString stamp;    ///< As SkillFolder::stamp().

    /// "seen", "saved", "restored", "released", "installed" or "updated".
    QString causeName() const;
    QString causeText() const;
};

/// Followed by the revision's number, it names the folder of a checked-out revision.
inline const QString revisionFolderPrefix = QStringLiteral("revision-");

/// The tables `revisions`, `revision_files` and `blobs`, in which each content is stored once.
class RevisionStore final
{
public:
    static constexpr int revisionsKept = 100;

    RevisionStore(Database &database, Home home)
        : m_database(database)
        , m_home(std::move(home))
    {
    }

    /// Newest first.
    Result<QList<Revision>> list(const QString &skillPath) const;

    /// A Revision with id 0 if there is none.
    Revision latestOf(const QString &skillPath) const;

    Result<FileSet> filesOf(qint64 id) const;

    /// Adds a revision, unless the latest has the same files, and returns it. Prunes old revisions;
    /// see docs/versions.md.
    [[nodiscard]] Result<Revision> record(const QString &skillPath, const FileSet &files,
                                          Revision::Cause cause, const QString &stamp = {});

    /// Stores files outside any skill's history, until remove() is called with the returned id. For
    /// a large file only the hash is stored.
    [[nodiscard]] Result<qint64> hold(const FileSet &files);

    /// Exempts a revision from pruning.
    [[nodiscard]] Result<> keep(qint64 id);
    [[nodiscard]] Result<> remove(const QList<qint64> &ids);
    [[nodiscard]] Result<> followSkill(const QString &oldPath, const QString &newPath);

    /// The skills that have a history and no file.
    QStringList goneSkills() const;
    /// Writes a revision out so that it can be run, and returns the path of its skill.
    [[nodiscard]] Result<QString> checkOut(const Revision &revision,
                                           const QString &folderName) const;

private:
    Result<QList<Revision>> listWhere(const QString &condition, const QVariantList &values) const;
    Result<qint64> add(const QString &skillPath, const Revision &revision, const FileSet &files);
    Result<Revision> inheritHistory(const QString &skillPath, const QString &digest);
    Result<QList<qint64>> prunableRevisions(const QString &skillPath) const;
    Result<> prune(const QString &skillPath, int number, qint64 size);
    QStringList pathsWhere(const QString &condition, const QVariantList &values) const;
    bool isTooLarge() const;
    QString changesSince(qint64 id, const FileSet &files) const;

    Database &m_database;
    Home m_home;
};

} // namespace sw
