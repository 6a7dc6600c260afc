#pragma once

#include "core/skill/skill.h"

/// Which of a skill's files may reach a model; docs/trust.md has the rules. They apply to the path
/// that is asked for and to the file's real path.
namespace sw {

/// Relative paths, those nearest the top first. At most a few hundred.
QStringList readableFiles(const Skill &skill);

Result<QString> readFileOfSkill(const Skill &skill, const QString &relativePath);

/// The path of a file that a test case sends along. It may also lie in a folder that a model cannot
/// read by itself, such as `evals/files`.
Result<QString> locateCaseInput(const Skill &skill, const QString &relativePath);

} // namespace sw
