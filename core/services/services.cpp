#include "core/services/services.h"

#include "core/agent/agentbackend.h"
#include "core/base/log.h"
#include "core/flow/flowbackend.h"
#include "core/tools/toolbox.h"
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
    , m_library(m_home, *m_settings)
    , m_history(*m_database, m_home, m_library)
    , m_installs(*m_database, m_home)
    , m_updateWatch(*m_settings, m_home)
    , m_deliveries(*m_database)
    , m_providers(*m_settings)
    , m_router(*m_settings, m_providers, *m_database)
    , m_scripts(m_home, *m_database, m_providers)
    , m_runner(m_providers, m_router, m_scripts, *m_database)
    , m_flowRuns(*m_database)
    , m_conversations(*m_database)
    , m_channels(*m_database)
    , m_rollouts(*m_database, m_channels)
    , m_comparisons(*m_database)
    , m_evaluations(*m_database)
    , m_triggerTests(*m_database)
{
    m_runner.setBackend({}, agentBackend(builtInTools()));
    m_runner.setBackend(Target::flowKind, FlowBackend::find);

    QObject::connect(&m_library, &Library::changed, &m_router,
                     [this] { m_router.follow(m_library.catalog()); });
    QObject::connect(&m_library, &Library::filesChanged, &m_router, &Router::recheck);
    QObject::connect(&m_library, &Library::scanFinished, &m_scripts.breaker(),
                     &CircuitBreaker::reload);
}

void Services::startAfresh(const QString &skillPath)
{
    logIfFailed(lcShare, "forget an install",
                m_installs.forget(QFileInfo(skillPath).path())); // Its id tells it apart too.
}

} // namespace sw
