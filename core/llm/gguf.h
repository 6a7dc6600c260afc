#pragma once

#include "core/base/result.h"

namespace sw {

/// Checks the GGUF magic number, which is cheaper than starting a server to find out.
[[nodiscard]] Result<> checkModelFile(const QString &path);

/// The model's Jinja chat template. Empty if the file has none, or cannot be read.
QString chatTemplateOf(const QString &modelFile);

} // namespace sw
