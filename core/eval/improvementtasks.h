#pragma once

#include "core/eval/evalstore.h"
#include "core/eval/improvement.h"
#include "core/eval/triggertest.h"

namespace sw {

/// The task of improving the description, scored on the trigger cases of `plan`'s skill. The
/// held-out cases are kept out of the routing index.
Result<ImprovementTask> descriptionTask(const TriggerPlan &plan, const Arm &proposer,
                                        Runner &runner);

/// The task of improving the instructions, scored on the test cases of the request's candidate. The
/// candidate's model is the proposer.
Result<ImprovementTask> instructionsTask(EvalPlan::Request request, const SkillSet &skills,
                                         Runner &runner, const EvalStore &store);

} // namespace sw
