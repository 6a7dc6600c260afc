#pragma once

#include "core/sandbox/scratchfolder.h"
#include "core/sandbox/scriptfile.h"

#include <optional>

namespace sw {

/// The folder in which the commands of a conversation, a column or a trial work, one at a time.
/// Nothing is on disk before the first restore(). restore() and outputs() block.
class ScriptFolder final
{
public:
    struct Outputs
    {
        QList<ScriptFile> files;
        qsizetype leftOut = 0; ///< Files that are unreadable, or past the limits.
    };

    /// Holds path() and tempPath(), so one quota covers both.
    QString rootPath() const { return m_root ? m_root->path() : QString(); }
    QString path() const { return rootPath() + "/work"; }
    QString tempPath() const { return rootPath() + "/tmp"; }

    /// Makes the folder hold exactly `files`. Each call creates a new folder, so the paths change.
    [[nodiscard]] Result<> restore(const QList<ScriptFile> &files);
    /// The regular files that were added or changed since restore().
    Outputs outputs() const;

private:
    std::optional<ScratchFolder> m_root;
    QList<ScriptFile> m_restored;
};

} // namespace sw
