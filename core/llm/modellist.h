#pragma once

#include "core/llm/endpoint.h"
#include "core/llm/provider.h"

#include <functional>

namespace sw {

struct ModelList
{
    QStringList names;
    QMap<QString, ModelFacts> facts; ///< Only for models with prices or limits.
};

/// Asks a server for its models. `done` is called later, unless `context` is destroyed first.
void fetchModels(Endpoint endpoint, std::chrono::milliseconds timeout, QObject *context,
                 std::function<void(const Result<ModelList> &)> done);

} // namespace sw
