#pragma once

#include "core/skill/skill.h"

/// Which of a skill's files may reach a model. A file's real path must lie in the skill's folder,
/// and neither it nor the path asked for may lead through a dotfile or the test cases. A SKILL.md
/// that lies among other things, as in Downloads, has only its usual folders and the Markdown that
/// it names.
namespace sw {

/// Relative paths, those nearest the top first. At most a few hundred.
QStringList readableFiles(const Skill &skill);

Result<QString> readFileOfSkill(const Skill &skill, const QString &relativePath);

} // namespace sw
