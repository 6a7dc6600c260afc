#pragma once

#include "core/mcp/mcpservers.h"
#include "tests/support/workrig.h"

namespace sw::test {

inline McpServer faultyServer(const QString &mode = "current")
{
    return {.name = "s",
            .command = "python3",
            .arguments = {SOURCE_DIR "/tests/fixtures/mcp/faulty.py", mode}};
}

/// A chat with one MCP server, all of whose tools are allowed.
struct McpRig : WorkRig
{
    explicit McpRig(const McpServer &mcp)
    {
        services->mcpServers().useOnly({mcp});
        session.setSetup({.mcpServers = {mcp.name}});
    }
};

} // namespace sw::test
