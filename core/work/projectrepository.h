#pragma once

#include "core/base/git.h"

#include <QHash>

namespace sw {

class WorkDir;

/// Gives a project's copy a repository with one commit: the original's HEAD, without its private
/// files. Git's configuration, hooks, stashes and history stay behind. Everything here blocks.
class ProjectRepository final
{
public:
    ProjectRepository(const QString &project, const std::stop_token &stop);

    /// Tells it of a file that was copied, so it need not check the same contents again.
    void noteCopied(const QByteArray &path, QByteArrayView contents);

    /// Git runs on the copy only inside the sandbox. `excluded` is not to show as untracked.
    [[nodiscard]] Result<> createIn(const WorkDir &folder, const QStringList &excluded,
                                    const std::function<bool(const QString &path)> &isWithheld);

private:
    struct Blob
    {
        QByteArray mode;
        QByteArray id;
        bool isInCopy = false;
    };

    Result<> dropPrivateBlobs(const std::function<bool(const QString &path)> &isWithheld);
    bool usesSha256() const;

    Git m_git;
    QHash<QByteArray, Blob> m_committed; ///< By path.
};

} // namespace sw
