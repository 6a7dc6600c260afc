#pragma once

#include "core/compare/comparison.h"

namespace sw {

/// As Markdown, or as one page if `path` ends in `.html`. The page marks differences from the
/// column `referenceId`, if that is one.
[[nodiscard]] Result<> exportComparison(const Comparison &comparison, int referenceId,
                                        const QString &path);

} // namespace sw
