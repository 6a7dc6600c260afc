#pragma once

#include "core/base/result.h"
#include "core/llm/chat.h"

#include <chrono>
#include <functional>

class QObject;

namespace sw {

/// Asks a server for its models. `done` is called later, unless `context` is destroyed first.
void fetchModels(const Endpoint &endpoint, std::chrono::milliseconds timeout, QObject *context,
                 std::function<void(const Result<QStringList> &)> done);

} // namespace sw
