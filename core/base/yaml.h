#pragma once

#include "core/base/result.h"
#include "core/base/yamlnode.h"

namespace sw {

/// Parses the first document in `text`, whose first line has the number `firstLine`.
/// Error codes: "yaml", "too-deep", "too-large".
Result<YamlNode> parseStrictYaml(const QString &text, int firstLine = 1);

/// Like parseStrictYaml(), but also accepts text that lacks the quotes or the indentation that YAML
/// demands. Such a value gets the style `Style::Repaired`.
Result<YamlNode> parseYaml(const QString &text, int firstLine = 1);

} // namespace sw
