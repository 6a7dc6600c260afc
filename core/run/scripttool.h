#pragma once

#include "core/run/runplan.h"
#include "core/run/runstore.h"
#include "core/sandbox/scriptcall.h"

/// Between a model's `run_skill_script` and a script. What it says to the model is not translated.
namespace sw {

/// Without files. An error is for the model to act on.
Result<ScriptCall> readScriptCall(const ToolCall &call, const RunPlan &plan);

/// The attachments of the conversation and the files that its scripts have written, `latest` last.
QList<ScriptFile> filesForCall(const RunPlan &plan, const QList<WrittenFile> &latest,
                               const RunStore &store);

ToolUse useOfScript(const ToolCall &call, const ScriptCall &script, const ScriptOutcome &outcome);

} // namespace sw
