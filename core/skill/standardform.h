#pragma once

#include "core/skill/skill.h"

namespace sw {

/// The text of a SKILL.md in the standard form that makes the same prompt as `skill`, under `name`.
/// Keys of other tools stay, and so does what a sectioned skill says to people only, as `notes`.
Result<QString> standardText(const Skill &skill, const QString &name);

/// The skill's YAML with those of our fields that stand at the top level, where the specification
/// forbids them, under `metadata.skillwright`.
Result<YamlNode> withOwnFieldsMoved(const YamlNode &root);

/// Asks rewriteYaml() for block style throughout, as the reference validator demands.
void useBlockStyle(YamlNode &node);

} // namespace sw
