#pragma once

#include "core/run/runrequest.h"
#include "core/tools/skillloader.h"

namespace sw {

/// What our agent has decided before its first request.
struct AgentPlan
{
    /// Whole turns of the history are left out to fit the Setup's budget.
    static Result<AgentPlan> create(RunRequest request);

    RunRequest request;
    SkillLoader loader;
    ChatRequest sampling; ///< The model and its settings, without a prompt.
    /// For each turn of the history, with the text that its skills have now.
    QList<QList<ToolRound>> recalledRounds;
    Run opening;
};

} // namespace sw
