#pragma once

#include "core/eval/evalstore.h"
#include "core/eval/improvement.h"
#include "core/eval/triggertest.h"

namespace sw {

/// A better description, by the trigger cases of `plan`'s skill. Those that are kept back are in no
/// index meanwhile.
Result<ImprovementTask> descriptionTask(const TriggerPlan &plan, const Arm &proposer,
                                        Runner &runner);

/// Better instructions, by the test cases of the request's candidate. Its model proposes them.
Result<ImprovementTask> instructionsTask(EvalPlan::Request request, const SkillSet &skills,
                                         Runner &runner, const EvalStore &store);

} // namespace sw
