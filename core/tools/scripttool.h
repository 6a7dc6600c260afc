#pragma once

#include "core/tools/tool.h"

namespace sw {

struct ScriptCall;
struct ScriptOutcome;

/// Runs a script of a skill that is in use.
class RunScriptTool final : public Tool
{
public:
    explicit RunScriptTool(const ToolContext &context)
        : m_context(context)
    {
    }

    QString name() const override;
    std::optional<ToolSpec> spec() const override;
    std::unique_ptr<ToolJob> start(const ToolCall &call) override;

private:
    const ToolContext m_context;
};

/// What the model is told of a script that has ended.
ToolResult resultOfScript(const ScriptCall &script, const ScriptOutcome &outcome);

} // namespace sw
