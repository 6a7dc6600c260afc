#pragma once

#include "core/base/filelock.h"
#include "core/store/home.h"
#include "core/versions/skillfolder.h"

#include <QMap>

#include <functional>

namespace sw {

class Database;

/// Changes files and the database atomically, even if the program is killed. New contents are
/// staged beside their targets, and swapped in before the database commits. A journal tells the
/// next start what to finish or roll back.
///
/// Only one runs at a time across all of a user's processes. Everything here blocks.
class Transaction final
{
public:
    /// What happens to the replaced contents.
    enum class Old { Deleted, Trashed, Kept };

    struct Step
    {
        QString target;
        QString staged; ///< Write the new contents here. If nothing is, the target is removed.
        QString kept;   ///< Where the target will go, if it is `Old::Kept`.
        Old old = Old::Deleted;
        QString pruneUpTo; ///< Folders below this one are removed if left empty.
        QString newId;     ///< The staged file's id, which tells whether the swap has been made.
    };

    /// Waits for any other transaction to end.
    Transaction(Database &database, Home home);

    /// Rolls back whatever was not committed.
    ~Transaction();
    Q_DISABLE_COPY_MOVE(Transaction)

    /// Finishes or rolls back what a killed process left, unless a transaction is under way.
    static void recover(Database &database, const Home &home);

    /// Adds a step. It is staged in `root`, a folder above the target on the same file system.
    [[nodiscard]] Result<Step> replace(const QString &target, const QString &root, Old old);

    /// Makes the commit fail if the folder's files change from now on, or since it had `stamp` if
    /// that is given. Needed because other editors take no lock.
    void watch(const SkillFolder &folder, const QString &stamp = {})
    {
        m_watched.append({folder, stamp.isEmpty() ? folder.stamp() : stamp});
    }

    /// Withdraws the latest step, whose staging failed.
    void dropLast() { m_steps.removeLast(); }

    /// On commit, trashes or deletes the contents that an earlier transaction kept.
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
