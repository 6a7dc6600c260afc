#pragma once

#include "core/library/release.h"
#include "core/skill/skill.h"

#include <QDateTime>
#include <QMap>

#include <stop_token>

/// The author's own git repository. Reading it runs nothing that it configures. Everything here
/// blocks.
namespace sw {

enum class FileState { Modified, New, Deleted };

struct FolderStatus
{
    QString branch;
    QMap<QString, FileState> changes; ///< Against the last commit, staged or not. By full path.

    bool operator==(const FolderStatus &) const = default;
};

/// Of the files at or below `folder`. Fails outside a repository.
Result<FolderStatus> statusOfFolder(const QString &folder, const std::stop_token &stop = {});

/// The same of a skill's own files, which for a loose skill are not all in its folder. After a
/// move, those at its old place are deleted.
Result<FolderStatus> statusOfSkill(const SkillInfo &skill);

/// The file's text in the last commit; nothing if it is not there, or not text.
std::optional<QString> committedText(const QString &path);

struct Commit
{
    QString id;
    QDateTime date;
    QString author;
    QString subject;
    QStringList tags;

    QString shortId() const { return id.left(7); }
    bool operator==(const Commit &) const = default;
};

constexpr int mostCommitsListed = 200;

/// The latest commits that changed the skill, the newest first.
QList<Commit> commitsOf(const SkillInfo &skill);

/// Commits `paths` as they are on disk, and leaves whatever else is staged. It runs the user's own
/// hooks, filters and signing, so call it only when they ask. Returns the commit's short id.
Result<QString> commitFiles(const SkillInfo &skill, const QStringList &paths,
                            const QString &message);

/// Tags the last commit, if the skill is there as it was released. Returns the tag, such as
/// "pdf-v1.2.0".
Result<QString> tagRelease(const SkillInfo &skill, const Release &release);

} // namespace sw
