#pragma once

#include "core/base/textfile.h"
#include "core/skill/skill.h"

namespace sw {

/// Parses `text` as the contents of `path`, whose name decides the form and the fallback name.
/// Never fails: a broken skill has an error among its diagnostics.
Skill parseSkill(const QString &text, const QString &path);

/// Reads a skill's file within the size limit. A symlink must point to a skill file: otherwise an
/// untrusted SKILL.md could point at a private file, which would then be sent to a model.
Result<TextFile> readSkillFile(const QString &path);

/// Reads and parses a file. If it cannot be read, the skill has no text and that error.
Skill loadSkill(const QString &path);

/// `SKILL.md`, in any case.
bool isSkillFileName(const QString &fileName);

bool isYamlFileName(const QString &fileName);

/// Markdown or YAML.
bool hasSkillSuffix(const QString &fileName);

/// Whether `path` is a loose skill: a Markdown or YAML file of any name with the keys of a skill.
/// It need not be valid, since a broken skill must be found too.
bool isLooseSkillFile(const QString &path);

/// Whether `path` is a skill's file of any form.
bool isSkillFile(const QString &path);

} // namespace sw
