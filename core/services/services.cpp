#include "core/services/services.h"

#include "core/agent/agentbackend.h"
#include "core/base/log.h"
#include "core/chat/channelstore.h"
#include "core/chat/conversationstore.h"
#include "core/chat/rollout.h"
#include "core/clients/clientbackend.h"
#include "core/compare/comparisonstore.h"
#include "core/eval/evalstore.h"
#include "core/eval/triggerstore.h"
#include "core/flow/flowbackend.h"
#include "core/flow/flowstore.h"
#include "core/library/library.h"
#include "core/llm/providers.h"
#include "core/mcp/mcpservers.h"
#include "core/run/runner.h"
#include "core/sandbox/scripts.h"
#include "core/services/skillmoves.h"
#include "core/share/deliverystore.h"
#include "core/share/installstore.h"
#include "core/share/updatewatch.h"
#include "core/store/database.h"
#include "core/tools/toolbox.h"
#include "core/versions/history.h"
#include "core/versions/transaction.h"

#include <QFileInfo>

namespace sw {

Result<std::unique_ptr<Services>> Services::open(const Home &home)
{
    auto settings = home.openSettings();
    if (!settings)
        return fail(settings.error());
    auto database = Database::open(home.databaseFile());
    if (!database)
        return fail(database.error());
    Transaction::recover(**database, home);
    return std::make_unique<Services>(home, std::move(*settings), std::move(*database));
}

Services::Services(Home home, std::unique_ptr<QSettings> settings,
                   std::unique_ptr<Database> database)
    : m_home(std::move(home))
    , m_settings(std::move(settings))
    , m_database(std::move(database))
    , m_library(std::make_unique<Library>(m_home, *m_settings))
    , m_history(std::make_unique<History>(*m_database, m_home, *m_library))
    , m_installs(std::make_unique<InstallStore>(*m_database, m_home))
    , m_updateWatch(std::make_unique<UpdateWatch>(*m_settings, m_home))
    , m_deliveries(std::make_unique<DeliveryStore>(*m_database))
    , m_providers(std::make_unique<Providers>(*m_settings))
    , m_router(std::make_unique<Router>(*m_settings, *m_providers, *m_database))
    , m_scripts(std::make_unique<Scripts>(m_home, *m_database, *m_providers))
    , m_mcpServers(std::make_unique<McpServers>(*m_settings))
    , m_runner(
          std::make_unique<Runner>(*m_providers, *m_router, *m_scripts, *m_mcpServers, *m_database))
    , m_flowRuns(std::make_unique<FlowStore>(*m_database))
    , m_conversations(std::make_unique<ConversationStore>(*m_database))
    , m_channels(std::make_unique<ChannelStore>(*m_database))
    , m_rollouts(std::make_unique<RolloutStore>(*m_database, *m_channels))
    , m_comparisons(std::make_unique<ComparisonStore>(*m_database))
    , m_evaluations(std::make_unique<EvalStore>(*m_database))
    , m_triggerTests(std::make_unique<TriggerStore>(*m_database))
    , m_moves(std::make_unique<SkillMoves>(*this))
{
    m_runner->setBackend({}, agentBackend(builtInTools()));
    m_runner->setBackend(Target::flowKind, FlowBackend::find);
    m_runner->setBackend(Target::clientKind, clientBackend([this](const QString &id) {
                             return clientProgram(*m_settings, id);
                         }));

    QObject::connect(m_library.get(), &Library::changed, m_router.get(),
                     [this] { m_router->follow(m_library->catalog()); });
    QObject::connect(m_library.get(), &Library::filesChanged, m_router.get(), &Router::recheck);
    QObject::connect(m_library.get(), &Library::scanFinished, &m_scripts->breaker(),
                     &CircuitBreaker::reload);
}

Services::~Services() = default;

const QString &Services::notice() const
{
    return m_database->notice();
}

void Services::forgetInstall(const QString &skillPath)
{
    // A failure is harmless: the skill's id also tells it from the deleted one.
    logIfFailed(lcShare, "forget an install", m_installs->forget(QFileInfo(skillPath).path()));
}

} // namespace sw
