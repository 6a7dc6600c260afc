#pragma once

#include "core/versions/fileset.h"
#include "core/versions/transaction.h"

/// Stages a whole folder in a Transaction, so that it changes in one step. Everything here blocks.
namespace sw {

/// Stages the change of `folder` from `present` to `wanted`. Other files, such as `.env`, stay, and
/// so do file modes. Returns where the old folder will be kept; empty if there is none.
[[nodiscard]] Result<QString> stageFolder(Transaction &transaction, const QString &folder,
                                          const FileSet &present, const FileSet &wanted,
                                          Transaction::Old old);

/// Stages restoring the kept folder `earlier` with the current private files, such as `.env`, or
/// removing `folder` if `earlier` is empty. The current contents go to the trash, and so do the
/// private files that the install had `included`.
[[nodiscard]] Result<> stageUndo(Transaction &transaction, const QString &folder,
                                 const QString &earlier, const QStringList &included);

/// Reads every file except tool state.
Result<FileSet> filesInFolder(const QString &folder);

} // namespace sw
