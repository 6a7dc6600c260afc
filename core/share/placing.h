#pragma once

#include "core/versions/fileset.h"
#include "core/versions/transaction.h"

/// Staging a whole folder, which then changes in one step. Each returns where the folder as it was
/// will be kept; empty if there is none. Everything here blocks.
namespace sw {

/// Makes `folder`, which has the files `present`, hold those `wanted`. What else it has, such as
/// `.env`, stays, and so do the files' modes.
[[nodiscard]] Result<QString> stageFolder(Transaction &transaction, const QString &folder,
                                          const FileSet &present, const FileSet &wanted,
                                          Transaction::Old old);

/// Puts back a folder that was kept, with today's `.env` and its like, or, for an empty `earlier`,
/// removes `folder`. What it holds now goes to the trash, and so do the private files that the
/// install had `included`.
[[nodiscard]] Result<> stageUndo(Transaction &transaction, const QString &folder,
                                 const QString &earlier, const QStringList &included);

/// All but a tool's state.
Result<FileSet> filesInFolder(const QString &folder);

} // namespace sw
