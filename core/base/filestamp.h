#pragma once

#include <QString>

namespace sw {

/// Changes whenever the file does, or comes or goes.
size_t fileStamp(const QString &path, size_t seed = 0);

/// Stays with a file or folder through a rename or a move within its file system.
/// A link has its own. Empty if nothing is there.
QString fileId(const QString &path);

/// The same, but empty where the file system keeps no time of birth, and so a deleted file's id
/// may come again.
QString lastingFileId(const QString &path);

} // namespace sw
