#pragma once

#include "core/llm/httpcall.h"

namespace sw {

constexpr int maxRetries = 3;

/// How long to wait before sending a failed request again; nothing if it must not be. `retries`
/// have been made already.
std::optional<std::chrono::milliseconds> retryDelay(const HttpFailure &failure, int retries);

} // namespace sw
