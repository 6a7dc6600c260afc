#pragma once

#include "core/chat/channelstore.h"
#include "core/chat/conversationstore.h"
#include "core/chat/rollout.h"
#include "core/compare/comparisonstore.h"
#include "core/eval/evalstore.h"
#include "core/eval/triggerstore.h"
#include "core/flow/flowstore.h"
#include "core/library/library.h"
#include "core/llm/providers.h"
#include "core/run/runner.h"
#include "core/sandbox/scripts.h"
#include "core/services/skillmoves.h"
#include "core/share/deliverystore.h"
#include "core/share/installstore.h"
#include "core/share/updatewatch.h"
#include "core/store/database.h"
#include "core/store/home.h"
#include "core/versions/history.h"

namespace sw {

/// One user's settings and database, and the services on top of them. It must outlive every run.
class Services final
{
public:
    static Result<std::unique_ptr<Services>> open(const Home &home);

    Services(Home home, std::unique_ptr<QSettings> settings, std::unique_ptr<Database> database);

    const Home &home() const { return m_home; }
    QSettings &settings() { return *m_settings; }
    Library &library() { return m_library; }
    History &history() { return m_history; }
    Database &database() { return *m_database; }
    InstallStore &installs() { return m_installs; }
    UpdateWatch &updateWatch() { return m_updateWatch; }
    DeliveryStore &deliveries() { return m_deliveries; }
    Providers &providers() { return m_providers; }
    Router &router() { return m_router; }
    Scripts &scripts() { return m_scripts; }
    Runner &runner() { return m_runner; }
    FlowStore &flowRuns() { return m_flowRuns; }
    ConversationStore &conversations() { return m_conversations; }
    ChannelStore &channels() { return m_channels; }
    RolloutStore &rollouts() { return m_rollouts; }
    ComparisonStore &comparisons() { return m_comparisons; }
    EvalStore &evaluations() { return m_evaluations; }
    TriggerStore &triggerTests() { return m_triggerTests; }

    SkillMoves &moves() { return m_moves; }

    /// For a skill that takes the place of one that was deleted, whose updates and undo are not its
    /// own.
    void startAfresh(const QString &skillPath);

    /// What the user must be told of the start; usually empty.
    const QString &notice() const { return m_database->notice(); }

private:
    const Home m_home;
    const std::unique_ptr<QSettings> m_settings;
    const std::unique_ptr<Database> m_database;
    Library m_library;
    History m_history;
    InstallStore m_installs;
    UpdateWatch m_updateWatch;
    DeliveryStore m_deliveries;
    Providers m_providers;
    Router m_router;
    Scripts m_scripts;
    Runner m_runner;
    FlowStore m_flowRuns;
    ConversationStore m_conversations;
    ChannelStore m_channels;
    RolloutStore m_rollouts;
    ComparisonStore m_comparisons;
    EvalStore m_evaluations;
    TriggerStore m_triggerTests;
    SkillMoves m_moves{*this};
};

} // namespace sw
