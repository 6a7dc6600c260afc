#pragma once

#include "core/cases/standins.h"
#include "core/tools/tool.h"

namespace sw {

/// Plays a tool of an MCP server in a test case.
class StandInTool final : public Tool
{
public:
    /// One tool for each name among `standIns`.
    static std::vector<std::unique_ptr<Tool>> allOf(const QList<ToolStandIn> &standIns);

    /// `answers` have one name, and the first describes the tool.
    explicit StandInTool(QList<ToolStandIn> answers);

    QString name() const override { return m_answers.first().name; }
    std::optional<ToolSpec> spec() const override;
    /// The case gives it to every arm, whatever their skills allow.
    QString permissionFor(const ToolCall &) const override { return {}; }
    bool isPromptable() const override { return true; }
    std::unique_ptr<ToolJob> start(const ToolCall &call) override;

private:
    const QList<ToolStandIn> m_answers;
};

} // namespace sw
