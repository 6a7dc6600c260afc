#pragma once

#include "core/base/result.h"

namespace sw {

/// Exchanges two paths atomically. Returns false if that fails, as it always does on NFS.
[[nodiscard]] bool swapAtomically(const QString &path, const QString &otherPath);

/// Renames in one step, and never falls back to copying.
[[nodiscard]] Result<> renameAtomically(const QString &from, const QString &to);

/// Waits until all that was written to the file system of `folder` would survive a power cut.
[[nodiscard]] Result<> flushToDisk(const QString &folder);

} // namespace sw
