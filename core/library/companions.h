#pragma once

#include "core/base/textfile.h"

/// The files beside a SKILL.md. Each function takes the path of that, and stays within its folder.
/// Those that return a path return an absolute one.
namespace sw {

/// Fails for a link that leads out of the folder.
[[nodiscard]] Result<> checkCompanion(const QString &skillPath, const QString &path);
Result<TextFile> readCompanion(const QString &skillPath, const QString &path);

/// Makes an empty file, such as "references/style.md".
Result<QString> createCompanion(const QString &skillPath, const QString &relativePath);

/// Copies a file into scripts, references or assets, by its kind.
Result<QString> importCompanion(const QString &skillPath, const QString &file);

Result<QString> moveCompanion(const QString &skillPath, const QString &path,
                              const QString &relativePath);

/// A Markdown link to the file, for the skill's instructions.
QString linkToCompanion(const QString &skillPath, const QString &path);

} // namespace sw
