#pragma once

#include "core/flow/flowfile.h"
#include "core/run/runrequest.h"

namespace sw {

/// A run of a flow with everything checked, and nothing started yet. It holds the skills as they
/// were then, so an edit does not change it halfway.
struct FlowPlan
{
    /// Steps take the arm's model and sampling where they have none. An error has a line for each
    /// problem. `flow` is that of the file, perhaps with other values.
    static Result<FlowPlan> create(const FlowFile &file, Flow flow, const RunRequest &request);

    Flow flow;                          ///< Each step's Setup has its model.
    QHash<QString, Provider> providers; ///< By step, as are the schemas.
    QHash<QString, QJsonValue> outputSchemas;
    SkillSet skills;
    Question question;
    Fixture fixture;
    bool isTest = false;
    /// Steps of an earlier run. A finished step is reused if its inputs are unchanged.
    QList<StepRecord> earlier;
};

} // namespace sw
