#pragma once

#include "core/tools/tool.h"

#include <vector>

namespace sw {

/// The agent's built-in tools. Register a new tool here.
QList<ToolFactory> builtInTools();

/// The tools of one run. A test case's stand-in replaces a tool of its name.
class Toolbox final
{
public:
    Toolbox(const QList<ToolFactory> &factories, const ToolContext &context);

    /// Adds the tools of MCP servers, and then calls `done` with notes for the user, unless `owner`
    /// is destroyed first.
    void gather(Job *owner, const std::function<void(const Result<QStringList> &)> &done);

    /// The tools offered to the model. They are fixed at the start, since signed reasoning and
    /// prompt caching need them to stay the same.
    const QList<ToolSpec> &specs() const { return m_specs; }
    const QList<ToolSpec> &promptableSpecs() const { return m_promptableSpecs; }
    /// Refuses a tool that does not exist, or that a skill in use does not allow.
    std::unique_ptr<ToolJob> start(const ToolCall &call);

private:
    bool allows(const Tool &tool, const ToolCall &call) const;
    void add(std::unique_ptr<Tool> tool);

    const ToolContext m_context;
    std::vector<std::unique_ptr<Tool>> m_tools;
    QList<ToolSpec> m_specs;
    QList<ToolSpec> m_promptableSpecs;
};

} // namespace sw
