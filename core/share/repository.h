#pragma once

#include "core/share/source.h"
#include "core/share/sourcetree.h"

#include <stop_token>

/// Everything here blocks. Files come straight from git's objects: nothing is checked out, so no
/// hook or filter has a chance to run.
namespace sw {

/// One commit of the source. It sets `commit`, and splits a page's address into ref and path.
Result<SharedTree> readRepository(Source &source, QString &commit, const std::stop_token &stop);

/// What stands in a repository for a file that Git LFS keeps elsewhere.
struct LfsPointer
{
    QByteArray hash;
    qint64 size = 0;

    static std::optional<LfsPointer> in(const FileData &file);

    /// From the LFS server at `address` or, if that is a repository's, from its server.
    Result<FileData> download(const QString &address, bool isRepository,
                              const std::stop_token &stop) const;
};

/// The values of a file in git's format for settings, by keys such as "submodule.x.url".
QMap<QString, QString> readGitConfig(const FileData &file);

} // namespace sw
