#pragma once

#include "core/base/yamlnode.h"

#include <optional>

namespace sw {

/// A fast path for typical front matter: mappings and lists of one-line values, with no comment,
/// escape or bracket. Returns nullopt for anything else, and never an error.
///
/// Without it, yaml-cpp takes nearly half the time of a scan. A property test checks that both
/// parsers give the same tree.
std::optional<YamlNode> readSimpleYaml(QStringView text, int firstLine);

} // namespace sw
