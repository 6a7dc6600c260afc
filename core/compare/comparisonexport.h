#pragma once

#include "core/compare/comparison.h"

#include <stop_token>

namespace sw {

class RunStore;

/// The ids of the columns that the others are compared with; 0 for none.
struct ExportReferences
{
    int ofAnswers = 0;
    int ofFiles = 0;
};

/// As Markdown, or as one page if `path` ends in `.html`. The page shows the files and marks
/// differences. This blocks.
[[nodiscard]] Result<> exportComparison(const Comparison &comparison, ExportReferences references,
                                        const RunStore &store, const QString &path,
                                        const std::stop_token &stop = {});

} // namespace sw
