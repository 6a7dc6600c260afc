#pragma once

#include "core/base/textfile.h"

/// Operations on a skill's supporting files: those beside its SKILL.md. Each function takes the
/// path of the SKILL.md and stays within its folder. Returned paths are absolute.
namespace sw {

/// Fails if `path` leads out of the skill's folder, directly or through a symlink.
[[nodiscard]] Result<> checkCompanion(const QString &skillPath, const QString &path);

Result<TextFile> readCompanion(const QString &skillPath, const QString &path,
                               qint64 maxBytes = limits::skillFileBytes);

/// Makes an empty file, such as "references/style.md".
Result<QString> createCompanion(const QString &skillPath, const QString &relativePath);

/// Copies a file into scripts, references or assets, by its kind.
Result<QString> importCompanion(const QString &skillPath, const QString &file);

Result<QString> moveCompanion(const QString &skillPath, const QString &path,
                              const QString &relativePath);

/// A Markdown link to the file, for the skill's instructions.
QString linkToCompanion(const QString &skillPath, const QString &path);

} // namespace sw
