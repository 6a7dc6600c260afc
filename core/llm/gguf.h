#pragma once

#include "core/base/result.h"

namespace sw {

/// Checks that a file is a GGUF model, before a server is started to find out.
[[nodiscard]] Result<> checkModelFile(const QString &path);

/// The Jinja template by which the model wants its messages laid out. Empty if the file has none,
/// or cannot be read.
QString chatTemplateOf(const QString &modelFile);

} // namespace sw
