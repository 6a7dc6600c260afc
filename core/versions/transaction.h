#pragma once

#include "core/base/filelock.h"
#include "core/store/home.h"
#include "core/versions/skillfolder.h"

#include <QMap>

#include <functional>

namespace sw {

class Database;

/// Changes to files and to the database that happen together or not at all, whenever the program
/// is killed. New contents are staged beside their targets, and swapped in while the records are
/// uncommitted. A journal tells the next start what to finish or to take back.
///
/// There is one at a time among all programs of a user. Everything here blocks.
class Transaction final
{
public:
    /// What becomes of that which is replaced.
    enum class Old { Deleted, Trashed, Kept };

    struct Step
    {
        QString target;
        QString staged; ///< Whatever is put here replaces the target. Nothing there removes it.
        QString kept;   ///< Where the target will go, if it is `Old::Kept`.
        Old old = Old::Deleted;
        QString pruneUpTo; ///< Folders below this one go when they are left empty.
        QString newId;     ///< The staged file's id, which tells whether the swap has been made.
    };

    /// Waits for any other.
    Transaction(Database &database, Home home);

    /// Takes back whatever was not committed.
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    /// Settles what a killed program left, unless a transaction is under way.
    static void recover(Database &database, const Home &home);

    /// Adds a step. `root` is a folder above the target, on its file system, to stage in.
    [[nodiscard]] Result<Step> replace(const QString &target, const QString &root, Old old);

    /// Has the commit fail if one of its files changes from now on, or since it had that `stamp`.
    /// Other editors take no lock.
    void watch(const SkillFolder &folder, const QString &stamp = {})
    {
        m_watched.append({folder, stamp.isEmpty() ? folder.stamp() : stamp});
    }

    /// Withdraws the latest step, whose staging failed.
    void dropLast() { m_steps.removeLast(); }

    /// Trashes or deletes what an earlier transaction kept, once this one is committed.
    void retire(const QString &kept, Old fate);

    /// Makes the swaps, in order, and then calls `record` within a database transaction.
    [[nodiscard]] Result<> commit(const std::function<Result<>()> &record);

private:
    Database &m_database;
    const Home m_home;
    const FileLock m_lock;
    const QString m_id;
    QMap<QString, QString> m_stagingFolders; ///< By root.
    QList<Step> m_steps;
    QList<std::pair<SkillFolder, QString>> m_watched; ///< With their stamps.
    QMap<QString, Old> m_retired;
    qsizetype m_stepsBegun = 0;
};

} // namespace sw
