#pragma once

#include "core/base/filestamp.h"
#include "core/base/result.h"

/// File operations that say why they failed. None but writeFile() overwrites anything.
namespace sw {

/// Whether `path` exists. Also true for a dangling symlink.
bool isPresent(const QString &path);

/// Fails if something exists at `path`.
[[nodiscard]] Result<> checkFree(const QString &path);
[[nodiscard]] Result<> makeFolder(const QString &path);

/// Writes atomically, and replaces an existing file.
[[nodiscard]] Result<> writeFile(const QString &path, const QByteArray &bytes);

/// Writes a new text file, with the folders that it needs.
[[nodiscard]] Result<> createFile(const QString &path, const QString &text);
[[nodiscard]] Result<> movePath(const QString &from, const QString &to);
/// As movePath(), but to another disk it copies, and then removes the original.
[[nodiscard]] Result<> moveAnywhere(const QString &from, const QString &to);
[[nodiscard]] Result<> moveToTrash(const QString &path);

/// Copies recursively and keeps file modes. Symlinks stay symlinks.
[[nodiscard]] Result<> copyPath(const QString &from, const QString &to);

/// Removes recursively, on a best-effort basis. Follows no symlink.
void removePath(const QString &path);

/// Whether `path` lies in `folder` once symlinks are resolved. `path` need not exist yet.
bool leadsInto(const QString &path, const QString &folder);

} // namespace sw
