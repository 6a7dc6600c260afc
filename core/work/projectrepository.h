#pragma once

#include "core/base/git.h"

#include <QHash>

namespace sw {

class WorkDir;

/// Gives a project's copy a repository with one commit and an index: the original's, without their
/// private files. Git's configuration, hooks, stashes and history stay behind. Everything here
/// blocks.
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

    using Blobs = QHash<QByteArray, Blob>; ///< By path.

    void readStaged();
    Result<> dropPrivateBlobs(Blobs &blobs,
                              const std::function<bool(const QString &path)> &isWithheld);
    bool usesSha256() const;

    Git m_git;
    Blobs m_committed;
    Blobs m_staged;               ///< Those that differ from the committed ones.
    QByteArray m_stagedDeletions; ///< For `git update-index`.
    QByteArrayList m_submodules;
};

} // namespace sw
