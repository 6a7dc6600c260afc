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
    QList<Turn>
        wholeHistory; ///< With the turns that are not sent, whose files a work folder keeps.
    SkillLoader loader;
    ChatRequest sampling; ///< The model and its settings, without a prompt.
    /// The tool rounds of each earlier turn, with the current text of their skills.
    QList<QList<ToolRound>> recalledRounds;
    Run opening;
};

} // namespace sw
