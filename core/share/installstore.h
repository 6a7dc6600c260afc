#pragma once

#include "core/share/source.h"
#include "core/versions/revisionstore.h"

namespace sw {

/// One install or update of a skill.
struct Install
{
    qint64 id = 0;
    QString folder;
    Source source;         ///< Its `path` is this skill's folder in the source.
    QStringList namesakes; ///< The paths of the source's other skills of this name.
    QString commit;
    qint64 baseId = 0; ///< The source's files at the time; see RevisionStore::hold().
    QString replaced;  ///< Where the previous folder is kept; empty if there was none.
    bool canBeUndone = true;
    QString skillId; ///< The installed folder's skillIdOf().

    /// Whether the user chose a commit, in which case there are no updates.
    bool isPinned() const { return source.mayNameCommit() && commit.startsWith(source.ref); }
    QString name() const { return folder.section(u'/', -1); }
};

/// The table `installs`. It keeps a folder's last two, so that the last can be undone.
class InstallStore final
{
public:
    InstallStore(Database &database, const Home &home)
        : m_database(database)
        , m_revisions(database, home)
    {
    }

    /// The latest install of each folder, whether or not the folder still exists.
    Result<QList<Install>> list() const;

    /// An Install with id 0 if there is none.
    Install latestOf(const QString &folder) const;
    Result<FileSet> baseOf(const Install &install) const
    {
        return m_revisions.filesOf(install.baseId);
    }

    /// Call once the folder is in place. The previous install can then no longer be undone.
    [[nodiscard]] Result<> add(const Install &install, const FileSet &base);

    /// Updates the stored skill id, after an undo has put a folder back.
    [[nodiscard]] Result<> renewId(const QString &folder);
    [[nodiscard]] Result<> remove(const Install &install);

    /// Removes all of a folder's installs. What they replaced goes to the trash.
    [[nodiscard]] Result<> forget(const QString &folder);
    [[nodiscard]] Result<> followFolder(const QString &oldFolder, const QString &newFolder);

private:
    Result<QList<Install>> listWhere(const QString &condition, const QVariantList &values) const;

    Database &m_database;
    RevisionStore m_revisions;
};

} // namespace sw
