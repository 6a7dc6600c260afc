#pragma once

#include "core/agent/agentplan.h"

namespace sw {

/// Builds the prompt of a request from the history and the rounds so far. `request` has its model
/// and tools. Without tools, or for another model's turn, tool results are appended to
/// `systemPrompt`.
ChatRequest withDialogue(ChatRequest request, const QString &systemPrompt, const AgentPlan &plan,
                         const QList<ToolRound> &rounds);

} // namespace sw
