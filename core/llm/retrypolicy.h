#pragma once

#include "core/llm/httpcall.h"

namespace sw {

constexpr int maxRetries = 3;

/// How long to wait before retrying a failed request; nullopt if it must not be retried. `retries`
/// counts the retries so far.
std::optional<std::chrono::milliseconds> retryDelay(const HttpFailure &failure, int retries);

/// For the user. `number` counts from 1.
QString retryNotice(const QString &cause, int number, std::chrono::milliseconds delay);

} // namespace sw
