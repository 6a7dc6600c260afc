#pragma once

#include <QString>

namespace sw {

/// A hash of the file's metadata, which changes whenever the file is modified, created or deleted.
size_t fileStamp(const QString &path, size_t seed = 0);

/// Identifies a file or folder across renames and moves within its file system. A symlink has its
/// own id. Empty if `path` does not exist.
QString fileId(const QString &path);

/// Like fileId(), but empty if the file system records no birth time, since a deleted file's id
/// could then be reused.
QString lastingFileId(const QString &path);

} // namespace sw
