#pragma once

#include "core/store/home.h"

namespace sw {

class ChannelStore;
class ComparisonStore;
class ConversationStore;
class Database;
class DeliveryStore;
class EvalStore;
class FlowStore;
class History;
class InstallStore;
class Library;
class McpServers;
class Providers;
class RolloutStore;
class Router;
class Runner;
class Scripts;
class SkillMoves;
class TriggerStore;
class UpdateWatch;

/// One user's settings and database, and the services on top of them. It must outlive every run.
class Services final
{
public:
    static Result<std::unique_ptr<Services>> open(const Home &home);

    Services(Home home, std::unique_ptr<QSettings> settings, std::unique_ptr<Database> database);
    ~Services();

    const Home &home() const { return m_home; }
    QSettings &settings() { return *m_settings; }
    Library &library() { return *m_library; }
    History &history() { return *m_history; }
    Database &database() { return *m_database; }
    InstallStore &installs() { return *m_installs; }
    UpdateWatch &updateWatch() { return *m_updateWatch; }
    DeliveryStore &deliveries() { return *m_deliveries; }
    Providers &providers() { return *m_providers; }
    Router &router() { return *m_router; }
    Scripts &scripts() { return *m_scripts; }
    McpServers &mcpServers() { return *m_mcpServers; }
    Runner &runner() { return *m_runner; }
    FlowStore &flowRuns() { return *m_flowRuns; }
    ConversationStore &conversations() { return *m_conversations; }
    ChannelStore &channels() { return *m_channels; }
    RolloutStore &rollouts() { return *m_rollouts; }
    ComparisonStore &comparisons() { return *m_comparisons; }
    EvalStore &evaluations() { return *m_evaluations; }
    TriggerStore &triggerTests() { return *m_triggerTests; }
    SkillMoves &moves() { return *m_moves; }

    /// Forgets the install record at that path, so that a new skill does not inherit the updates
    /// and undo of a deleted one.
    void forgetInstall(const QString &skillPath);

    /// A start-up problem to show the user; usually empty.
    const QString &notice() const;

private:
    const Home m_home;
    const std::unique_ptr<QSettings> m_settings;
    const std::unique_ptr<Database> m_database;
    const std::unique_ptr<Library> m_library;
    const std::unique_ptr<History> m_history;
    const std::unique_ptr<InstallStore> m_installs;
    const std::unique_ptr<UpdateWatch> m_updateWatch;
    const std::unique_ptr<DeliveryStore> m_deliveries;
    const std::unique_ptr<Providers> m_providers;
    const std::unique_ptr<Router> m_router;
    const std::unique_ptr<Scripts> m_scripts;
    const std::unique_ptr<McpServers> m_mcpServers;
    const std::unique_ptr<Runner> m_runner;
    const std::unique_ptr<FlowStore> m_flowRuns;
    const std::unique_ptr<ConversationStore> m_conversations;
    const std::unique_ptr<ChannelStore> m_channels;
    const std::unique_ptr<RolloutStore> m_rollouts;
    const std::unique_ptr<ComparisonStore> m_comparisons;
    const std::unique_ptr<EvalStore> m_evaluations;
    const std::unique_ptr<TriggerStore> m_triggerTests;
    const std::unique_ptr<SkillMoves> m_moves;
};

} // namespace sw
