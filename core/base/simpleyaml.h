#pragma once

#include "core/base/yamlnode.h"

#include <optional>

namespace sw {

/// Reads the YAML that most front matter is: mappings and lists of one-line values, with no
/// comment, escape or bracket. For anything else it gives nothing, and never an error.
///
/// yaml-cpp takes nearly half the time of a scan without it. A property test holds the two to the
/// same tree.
std::optional<YamlNode> readSimpleYaml(QStringView text, int firstLine);

} // namespace sw
