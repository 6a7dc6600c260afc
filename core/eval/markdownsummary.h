#pragma once

#include "core/eval/suitereport.h"

namespace sw {

/// For a pull request: the table, and what failed in the skills that are worse. It stays within
/// GitHub's limit on a comment.
QString markdownSummary(const SuiteReport &suite);

} // namespace sw
