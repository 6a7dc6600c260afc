#pragma once

#include "core/base/textfile.h"

/// Operations on a skill's supporting files: those beside its SKILL.md. Each function takes the
/// path of the SKILL.md and stays within its folder. Returned paths are absolute.
namespace sw {

/// Fails if `path` leads out of the skill's folder, directly or through a symlink.
[[nodiscard]] Result<> checkCompanion(const QString &skillPath, const QString &path);

Result<TextFile> readCompanion(const QString &skillPath, const QString &path,
                               qint64 maxBytes = limits::skillFileBytes);

/// Makes a text file, such as "references/style.md".
Result<QString> createCompanion(const QString &skillPath, const QString &relativePath,
                                const QString &text = {});

/// Copies a file into scripts, references or assets, by its kind.
Result<QString> importCompanion(const QString &skillPath, const QString &file);

/// Stores `bytes` under that path or, if another file has it, under a numbered one.
Result<QString> addCompanion(const QString &skillPath, const QString &relativePath,
                             const QByteArray &bytes);

/// The file itself if it is the skill's, and else a copy, as by the two above.
Result<QString> adoptCompanion(const QString &skillPath, const QString &file);

/// The skill's file that a link in the file `linkingPath` leads to: from there, or from the skill's
/// folder.
Result<QString> locateLinkTarget(const QString &skillPath, const QString &linkingPath,
                                 const QString &target);

Result<QString> moveCompanion(const QString &skillPath, const QString &path,
                              const QString &relativePath);

/// A Markdown link to the file at `path`, or an image, for the file at `linkingPath`.
QString linkToCompanion(const QString &linkingPath, const QString &path);

} // namespace sw
