#pragma once

#include "core/compare/comparison.h"

#include <stop_token>

namespace sw {

class RunStore;

/// Rows for the table of an exported comparison: the columns' files, lined up and compared with
/// those of the column at `reference`. They load and run nothing. This blocks.
Result<QString> filesAsHtml(const Comparison &comparison, qsizetype reference,
                            const RunStore &store, const std::stop_token &stop);

} // namespace sw
