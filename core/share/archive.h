#pragma once

#include "core/share/sourcetree.h"

/// Reads and writes ZIP archives, such as `.skill` files.
namespace sw {

Result<SharedTree> readArchive(const QString &path);

/// Writes atomically, with all files in one top folder. The same files always give the same bytes.
[[nodiscard]] Result<> writeArchive(const QString &path, const QString &folderName,
                                    const FileSet &files);

} // namespace sw
