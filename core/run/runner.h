#pragma once

#include "core/run/activerun.h"
#include "core/run/backend.h"

namespace sw {

class McpServers;
class Router;
class Scripts;

/// Makes every answer, for every page and the command line, through the backend of its target.
class Runner final
{
public:
    Runner(Providers &providers, Router &router, Scripts &scripts, McpServers &mcpServers,
           Database &database);

    Providers &providers() const { return m_providers; }
    Router &router() const { return m_router; }
    Scripts &scripts() const { return m_scripts; }
    McpServers &mcpServers() const { return m_mcpServers; }
    const RunStore &store() const { return m_store; }

    /// Registers the factory for targets of that kind, replacing any earlier one.
    void setBackend(const QString &kind, const BackendFactory &factory);
    /// Fails if the target cannot be read.
    Result<std::shared_ptr<const Backend>> backendFor(const Setup &setup,
                                                      const Catalog &catalog) const;
    /// `arm` with its backend, unless it has one.
    Result<Arm> withBackend(Arm arm, const Catalog &catalog) const;
    /// Backend::usesSetupSkills(), or false if the Setup has no backend.
    bool usesSetupSkills(const Setup &setup, const Catalog &catalog) const;

    /// Checks and decides everything, and sends nothing.
    Result<RunPlan> plan(const RunRequest &request) const;
    /// Stores the run and starts it. Error code if it cannot be stored: "storage".
    Result<std::unique_ptr<ActiveRun>> start(const RunPlan &plan);
    /// plan() followed by start().
    Result<std::unique_ptr<ActiveRun>> start(const RunRequest &request);

    /// Where the run's work folder is on this computer.
    QString workFolderOf(const Run &run) const;
    /// In the background, removes the work folders of deleted runs and those past the limits.
    void pruneWorkFolders() const;

private:
    void recordSkillCalls(const Run &run);

    Providers &m_providers;
    Router &m_router;
    Scripts &m_scripts;
    McpServers &m_mcpServers;
    RunStore m_store;
    QHash<QString, BackendFactory> m_backends;
    int m_workRuns = 0;
};

} // namespace sw
