#pragma once

#include "core/base/result.h"
#include "core/base/yamlnode.h"

namespace sw {

/// Makes the smallest change to `text`, which parses to `root`, so that it parses to `wanted`.
/// Comments, quoting and layout stay wherever the two trees agree. A node is also rewritten if
/// `wanted` changes its style from `Flow` to `Block`, or from `Style::Repaired` to
/// `Style::Synthetic`.
///
/// The result is parsed again, so this fails instead of changing anything else.
Result<QString> rewriteYaml(const QString &text, const YamlNode &root, const YamlNode &wanted);

/// Like rewriteYaml(), for moving entries: a comment that would be lost is appended at the end.
Result<QString> rearrangeYaml(const QString &text, const YamlNode &root, const YamlNode &wanted);

} // namespace sw
