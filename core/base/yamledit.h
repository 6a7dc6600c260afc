#pragma once

#include "core/base/result.h"
#include "core/base/yamlnode.h"

namespace sw {

/// Changes `text`, which parses to `root`, just enough that it says `wanted`. Comments, quoting and
/// layout stay wherever the two agree. A node is also written anew if `wanted` has it in block
/// style where `root` has it in flow style, or unwritten where `root` has it mended.
///
/// The result is parsed again, so this fails instead of changing anything else.
Result<QString> rewriteYaml(const QString &text, const YamlNode &root, const YamlNode &wanted);

/// As rewriteYaml(), for moving things about: comments that lose their place go to the end.
Result<QString> rearrangeYaml(const QString &text, const YamlNode &root, const YamlNode &wanted);

} // namespace sw
