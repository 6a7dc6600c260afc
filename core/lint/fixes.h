#pragma once

#include "core/lint/finding.h"
#include "core/skill/fields.h"

namespace sw {

/// Turns a parser diagnostic into a finding, with its fix if it has one.
Finding withFix(const Skill &skill, const Diagnostic &diagnostic);

/// A fix that sets one field, or removes it.
Fix settingField(const QString &title, Fix::Kind kind, const FieldPath &path,
                 const QJsonValue &value);

/// A fix that changes the YAML tree.
Fix changingYaml(const QString &title, std::function<Result<YamlNode>(YamlNode)> change);

} // namespace sw
