#pragma once

#include "core/work/workdir.h"

namespace sw {

/// A difference between a project and its copy.
struct ProjectChange
{
    FileChange change;
    /// Why it cannot be applied; else empty.
    QString obstacle;
    /// Tools run or trust such a file by themselves, so it is applied only if chosen by name.
    bool isSensitive = false;
};

/// Whether tools run the file, or obey it, without being asked.
bool isSensitivePath(const QString &path);

/// Brings the changes that a model made to a project's copy back to the original, and takes them
/// back again. It never overwrites what the user has changed since, or what the copy did not have.
/// Everything here blocks.
class ProjectReview final
{
public:
    /// Of the work folder at `root`, as the run `state` left it.
    static Result<std::unique_ptr<ProjectReview>> open(const QString &root, qint64 state);
    explicit ProjectReview(const QString &root);

    const QString &project() const { return m_project; }
    /// Those that have not been applied.
    QList<ProjectChange> pending();
    /// What the project had at that path, and what the copy has. For a link, its target.
    Result<std::pair<QByteArray, QByteArray>> contentsOf(const QString &path);

    /// All or none.
    [[nodiscard]] Result<> apply(const QStringList &paths);
    bool canUndo() const { return !m_applied.isEmpty(); }
    /// Takes back the last apply(). Returns the paths that it left, since they have changed again.
    Result<QStringList> undo();

private:
    struct Swap
    {
        QByteArray path;
        StoredEntry before;
        StoredEntry after;
        QByteArrayList madeFolders;
    };
    friend QDataStream &operator<<(QDataStream &stream, const Swap &swap)
    {
        return stream << swap.path << swap.before << swap.after << swap.madeFolders;
    }
    friend QDataStream &operator>>(QDataStream &stream, Swap &swap)
    {
        return stream >> swap.path >> swap.before >> swap.after >> swap.madeFolders;
    }

    Result<QStringList> undoLast();
    WorkTree baseline() const;
    QString obstacleTo(const QByteArray &path, const WorkTree &known);
    bool isFolderOfKnownFiles(const QByteArray &path, const WorkTree &known);
    void removeEmptiedFolders(const QByteArray &path) const;
    bool isReachable(const QByteArray &path) const;
    bool projectHas(const QByteArray &path, const StoredEntry &entry);
    Result<> put(const QByteArray &path, const StoredEntry &replaced, const StoredEntry &entry);
    Result<> loadApplied();
    Result<> saveApplied() const;

    const QString m_root;
    const QString m_project;
    WorkHistory m_history;
    WorkTree m_initial;
    WorkTree m_result;
    QList<QList<Swap>> m_applied; ///< For each apply(), the latest last.
};

} // namespace sw
