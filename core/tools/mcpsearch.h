#pragma once

#include "core/tools/tool.h"

#include <map>
#include <vector>

namespace sw {

class McpServers;

/// Finds the MCP tools of one run: those of the Setup's servers, and of the servers that its skills
/// ask for and the user has added. A server for which the case has stand-ins is not contacted.
class McpSearch final : public Job
{
    Q_OBJECT

public:
    explicit McpSearch(const ToolContext &context);

    /// In an order that does not depend on which server answered first.
    std::vector<std::unique_ptr<Tool>> takeTools();
    /// Notes for the user. It fails if a server that the run needs cannot be used.
    const Result<QStringList> &outcome() const { return m_outcome; }

    static bool isNeeded(const ToolContext &context);

private:
    void list(const QString &server, bool isRequired);
    void settle(const QString &server, bool isRequired, const Result<> &listed);

    McpServers &m_servers;
    std::map<QString, std::vector<std::unique_ptr<Tool>>> m_tools; ///< By server.
    Result<QStringList> m_outcome;
    int m_pending = 0;
};

} // namespace sw
