#pragma once

#include "core/store/home.h"
#include "core/versions/fileset.h"

/// Changing a whole folder in one step, so that a kill leaves either the old or the new. Everything
/// here blocks.
namespace sw {

/// Makes `folder` hold `files`. What it has that is no part of a skill, such as `.env`, stays.
/// Returns where the folder as it was has been put; empty if there was none.
[[nodiscard]] Result<QString> placeFiles(const QString &folder, const FileSet &files,
                                         const Home &home);

/// Puts back a folder that placeFiles() returned, with today's `.env` and its like, or, for an
/// empty `earlier`, removes `folder`. Returns where the folder as it was has been put.
[[nodiscard]] Result<QString> putBack(const QString &folder, const QString &earlier,
                                      const Home &home);

/// Moves such a folder on to the trash. If there is none, it stays where it is.
void retire(const QString &earlier);

} // namespace sw
