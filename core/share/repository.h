#pragma once

#include "core/share/source.h"
#include "core/share/sourcetree.h"

#include <stop_token>

/// Reads git repositories. Files come straight from git's objects: nothing is checked out, so no
/// hook or filter can run. Everything here blocks.
namespace sw {

/// Fetches one commit of `source` and sets `commit`. Also splits Source::page into a ref and a
/// path.
Result<SharedTree> readRepository(Source &source, QString &commit, const std::stop_token &stop);

/// A Git LFS pointer: the stand-in for a file that is stored on an LFS server.
struct LfsPointer
{
    QByteArray hash;
    qint64 size = 0;

    static std::optional<LfsPointer> in(const FileData &file);

    /// `address` is the LFS server or, with `isRepository`, a repository whose LFS server is used.
    Result<FileData> download(const QString &address, bool isRepository,
                              const std::stop_token &stop) const;
};

/// Parses a file in git-config format into values by keys such as "submodule.x.url".
QMap<QString, QString> readGitConfig(const FileData &file);

} // namespace sw
