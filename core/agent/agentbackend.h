#pragma once

#include "core/run/backend.h"
#include "core/tools/tool.h"

namespace sw {

/// The backend of a Setup without a target: our own agent, on the Setup's model, with these tools.
BackendFactory agentBackend(const QList<ToolFactory> &tools);

} // namespace sw
