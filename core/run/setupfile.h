#pragma once

#include "core/base/yamlnode.h"
#include "core/run/setup.h"

namespace sw {

/// Whether `path` is a YAML file that is not a skill.
bool isSetupFile(const QString &path);

/// A skill or flow given as `./path` or `../path` is resolved relative to the file's folder.
Result<Setup> setupFromYaml(const YamlNode &root, const QString &path);
Result<Setup> readSetupFile(const QString &path);

[[nodiscard]] Result<> writeSetupFile(const QString &path, const Setup &setup);

} // namespace sw
