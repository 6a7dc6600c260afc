#pragma once

#include "core/base/result.h"
#include "core/llm/chat.h"
#include "core/run/setup.h"

namespace sw {

/// Fails if a reply with that many calls would pass the limits, after `rounds` rounds of tools.
[[nodiscard]] Result<> checkRounds(const Setup &setup, int rounds, qsizetype calls);

/// Fails once a turn has used up one of the Setup's budgets (error code "spent"), or if one cannot
/// be counted.
[[nodiscard]] Result<> checkBudgets(const Setup &setup, const std::optional<Usage> &usage,
                                    qint64 elapsedMs);

} // namespace sw
