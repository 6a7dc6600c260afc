#pragma once

#include "core/skill/skill.h"

namespace sw {

/// The text of a SKILL.md in the standard form, named `name`, that makes the same prompt as
/// `skill`. Other tools' keys are kept. Text that a sectioned skill has for human readers only goes
/// to `notes`.
Result<QString> standardText(const Skill &skill, const QString &name);

/// Moves Skillwright's fields from the top level, where the specification forbids them, to
/// `metadata.skillwright`.
Result<YamlNode> withOwnFieldsMoved(const YamlNode &root);

/// Asks rewriteYaml() for block style throughout, as the reference validator demands.
void useBlockStyle(YamlNode &node);

} // namespace sw
