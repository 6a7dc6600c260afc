#pragma once

#include "core/cases/testcase.h"
#include "core/eval/grade.h"
#include "core/eval/trialrecord.h"

namespace sw {

// These three give only the outcome and the evidence, as if the check were not negated.
Grade gradeToolUse(const Check &check, const QList<ToolUse> &uses);
Grade gradeToolOrder(const Check &check, const QList<ToolUse> &uses);
Grade gradeScriptRun(const Check &check, const QList<ToolUse> &uses);

/// The tools that the check names and that no model here can call.
QStringList unknownToolsOf(const Check &check, const StandIns &standIns);

/// A failed grade for each stand-in that got a call which does not fit its `expect`.
QList<Grade> gradeStandInInputs(const QList<ToolStandIn> &standIns, const QList<ToolUse> &uses);

/// All messages, calls and results, as a line of JSON each.
QString traceOf(const TrialRecord &record);
/// The calls that stand-ins answered, a line each.
QString standInTraceOf(const TrialRecord &record);

} // namespace sw
