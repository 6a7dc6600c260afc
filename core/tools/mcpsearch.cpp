#include "core/tools/mcpsearch.h"

#include "core/run/runner.h"
#include "core/tools/mcptool.h"
#include "core/tools/skillloader.h"

namespace sw {

namespace {

QStringList serversOfSkills(const ToolContext &context)
{
    QStringList names;
    for (const Skill &skill : context.skills.skillsInUse() + context.request.sharedSkills)
        names += skill.requirements.mcpServers;
    return names;
}

/// The tools are fixed at the start, so they must include what a skill loaded later would need.
QStringList serversOfLibrary(const RunRequest &request)
{
    QStringList names;
    const Catalog &catalog = request.skills.catalog;
    for (const CatalogEntry &entry :
         request.arm.setup.loadsOnDemand ? catalog.entries() : QList<CatalogEntry>()) {
        if (!entry.skill.requirements.mcpServers.isEmpty() && catalog.isInPlay(entry))
            names += entry.skill.requirements.mcpServers;
    }
    return names;
}

} // namespace

McpSearch::McpSearch(const ToolContext &context)
    : m_servers(context.runner.mcpServers())
{
    const RunRequest &request = context.request;
    const auto hasPrefix = [](const QStringList &tools, const QString &server) {
        return std::ranges::any_of(tools,
                                   [prefix = McpTool::prefixFor(server)](const QString &tool) {
                                       return tool.startsWith(prefix, Qt::CaseInsensitive);
                                   });
    };
    QStringList replaced;
    for (const ToolStandIn &standIn : request.fixture.standIns.tools)
        replaced.append(standIn.name);
    QMap<QString, bool> wanted; // With whether the run needs it.
    for (const QString &name : request.arm.setup.mcpServers)
        wanted[name] = true;
    QStringList ofSkills = serversOfSkills(context);
    const QStringList ofLibrary = serversOfLibrary(request);
    for (const QString &name : m_servers.names()) {
        // `allowed-tools` has a server's name as its tools spell it.
        const auto isThis = [&](const QString &asked) {
            return McpTool::prefixFor(asked).compare(McpTool::prefixFor(name), Qt::CaseInsensitive)
                   == 0;
        };
        if (ofSkills.removeIf(isThis) > 0)
            wanted[name] = true;
        else if (std::ranges::any_of(ofLibrary, isThis))
            wanted.insert(name, wanted.value(name));
    }
    ofSkills.removeIf(std::bind_front(hasPrefix, replaced));
    ofSkills.removeDuplicates();
    if (!ofSkills.isEmpty())
        m_outcome->append(
            tr("The skill asks for MCP servers that were not added: %1.").arg(ofSkills.join(", ")));
    for (auto server = wanted.begin(); server != wanted.end(); ++server) {
        if (!hasPrefix(replaced, server.key()))
            list(server.key(), *server);
    }
    if (m_pending == 0)
        startLater([this] { finish(); });
}

std::vector<std::unique_ptr<Tool>> McpSearch::takeTools()
{
    std::vector<std::unique_ptr<Tool>> all;
    for (auto &[server, tools] : m_tools)
        std::ranges::move(tools, std::back_inserter(all));
    return all;
}

bool McpSearch::isNeeded(const ToolContext &context)
{
    const RunRequest &request = context.request;
    return request.purpose != RunRequest::Purpose::Choice
           && (!request.arm.setup.mcpServers.isEmpty() || !serversOfSkills(context).isEmpty()
               || !serversOfLibrary(request).isEmpty());
}

void McpSearch::list(const QString &server, bool isRequired)
{
    ++m_pending;
    m_servers.connectTo(
        server, this, [=, this](const Result<std::shared_ptr<McpConnection>> &connection) {
            if (!connection) {
                settle(server, isRequired, fail(connection.error()));
                return;
            }
            (*connection)->listTools(this, [=, this](const Result<QList<ToolSpec>> &tools) {
                for (const ToolSpec &tool : tools.value_or(QList<ToolSpec>()))
                    m_tools[server].push_back(
                        std::make_unique<McpTool>(m_servers, *connection, tool));
                settle(server, isRequired, tools.map([](const QList<ToolSpec> &) {}));
            });
        });
}

void McpSearch::settle(const QString &server, bool isRequired, const Result<> &listed)
{
    if (!isRunning())
        return;
    if (!listed) {
        const QString text =
            tr("The MCP server “%1” cannot be used. %2").arg(server, listed.error().message);
        if (isRequired)
            m_outcome = fail(text);
        else
            m_outcome->append(text);
    }
    if (--m_pending == 0 || !m_outcome)
        finish();
}

} // namespace sw
