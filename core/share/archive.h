#pragma once

#include "core/share/sourcetree.h"

/// ZIP files, which a `.skill` is.
namespace sw {

Result<SharedTree> readArchive(const QString &path);

/// Atomically, with all files in one top folder. The same files always give the same bytes.
[[nodiscard]] Result<> writeArchive(const QString &path, const QString &folderName,
                                    const FileSet &files);

} // namespace sw
