#pragma once

#include "core/base/git.h"
#include "core/library/catalog.h"
#include "core/versions/fileset.h"

#include <QMap>

#include <map>

namespace sw {

/// Starts the name of a folder above a skill that was taken from a commit. The rest is its label.
inline const QString commitFolderPrefix = QStringLiteral("commit=");

/// Reads skills as they are in one commit of their repositories. Files come straight from git's
/// objects, so no hook or filter runs. Everything here blocks.
class CommitReader final
{
public:
    explicit CommitReader(QString ref, std::stop_token stop = {});

    /// Whether the skill's files, its cases too, differ from those in the commit. Error code
    /// outside a repository: "no-repository".
    Result<bool> hasChanged(const SkillInfo &skill);
    Result<bool> hasChanged(const QString &folder);
    bool hadCases(const SkillInfo &skill);
    /// Empty if the commit lacks the skill.
    Result<FileSet> filesOf(const SkillInfo &skill);

    /// Writes that version below `folder`, unless it is there, and returns its path. The skills
    /// that it uses come along; see versionBeside(). A skill that has been moved is found by its
    /// name. Error code if the commit lacks the skill: "not-found".
    Result<QString> checkOut(const SkillInfo &skill, const Catalog &catalog, const QString &folder);

private:
    struct Blob
    {
        QByteArray mode;
        QByteArray id;
        qint64 size = 0;
    };
    struct Repository
    {
        QString root;
        QString commit;
        QMap<QString, Blob> blobs;   ///< By path.
        QMap<QString, bool> present; ///< The paths that are tracked now, or not ignored.
    };
    struct Place
    {
        const Repository *repository = nullptr;
        QString
            folder; ///< Of the skill, from the root, with a slash at its end unless it is empty.
        QString file;
        QStringList looseFiles; ///< For a skill without a folder, all that belongs to it.

        template<typename Value>
        QMap<QString, Value> among(const QMap<QString, Value> &all) const;
        bool hasChanged() const;
    };

    Result<Place> locate(const QString &path, const QString &name);
    Result<Place> locate(const SkillInfo &skill);
    Place beforeMove(Place place, const QString &skillName) const;
    Result<QString> checkOutAlone(const SkillInfo &skill, const QString &folder);
    Result<FileSet> readBlobs(const Repository &repository, const QMap<QString, Blob> &blobs) const;
    Result<> writeBlobs(const Repository &repository, const QMap<QString, Blob> &blobs,
                        const QString &target) const;
    Result<Repository> readRepository(const QString &root) const;

    const QString m_ref;
    const std::stop_token m_stop;
    std::map<QString, Result<Repository>> m_repositories; ///< By root.
};

/// If `checkedOut` is a skill from a commit, that commit's version of the skill at `skillPath`.
/// Empty if there is none.
QString versionBeside(const QString &checkedOut, const QString &skillPath);

/// Removes from `folder` the versions that have not been asked for in a month.
void pruneCommits(const QString &folder);

} // namespace sw
