#pragma once

#include "core/base/filestamp.h"
#include "core/base/result.h"

/// Steps on the file system that say why they failed, and never replace anything.
namespace sw {

/// Also true for a link that leads nowhere.
bool isPresent(const QString &path);

[[nodiscard]] Result<> checkFree(const QString &path);
[[nodiscard]] Result<> makeFolder(const QString &path);

/// Atomically. This one does replace a file.
[[nodiscard]] Result<> writeFile(const QString &path, const QByteArray &bytes);

/// Writes a new text file, with the folders that it needs.
[[nodiscard]] Result<> createFile(const QString &path, const QString &text);
[[nodiscard]] Result<> movePath(const QString &from, const QString &to);
[[nodiscard]] Result<> moveToTrash(const QString &path);

/// With all that it holds, and their modes. Links stay links.
[[nodiscard]] Result<> copyPath(const QString &from, const QString &to);

/// With all that it holds, as far as that can be done. It follows no link.
void removePath(const QString &path);

/// Whether `path` leads into `folder`, with links followed. It need not exist yet.
bool leadsInto(const QString &path, const QString &folder);

} // namespace sw
