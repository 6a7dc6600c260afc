#pragma once

#include "core/base/git.h"
#include "core/skill/skill.h"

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

    /// Writes that version below `folder`, unless it is there, and returns its path. Error code if
    /// the commit lacks the skill: "not-found".
    Result<QString> checkOut(const SkillInfo &skill, const QString &folder);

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
    };

    Result<Place> locate(const SkillInfo &skill);
    Result<Repository> readRepository(const QString &root) const;

    const QString m_ref;
    const std::stop_token m_stop;
    std::map<QString, Result<Repository>> m_repositories; ///< By root.
};

/// Removes from `folder` the versions that have not been asked for in a month.
void pruneCommits(const QString &folder);

} // namespace sw
