#pragma once

#include "core/mcp/mcpservers.h"
#include "core/tools/tool.h"

namespace sw {

/// One tool of an MCP server, which the model knows as `mcp__SERVER__TOOL`.
class McpTool final : public Tool
{
public:
    /// What the names of that server's tools start with.
    static QString prefixFor(const QString &server);

    McpTool(McpServers &servers, std::shared_ptr<McpConnection> connection, ToolSpec tool);

    QString name() const override;
    std::optional<ToolSpec> spec() const override;
    bool isPromptable() const override { return true; }
    std::unique_ptr<ToolJob> start(const ToolCall &call) override;

private:
    McpServers &m_servers;
    const std::shared_ptr<McpConnection> m_connection;
    const ToolSpec m_tool; ///< As the server has it.
};

} // namespace sw
