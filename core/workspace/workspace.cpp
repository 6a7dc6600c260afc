#include "core/workspace/workspace.h"

#include <QFileInfo>

namespace sw {

Result<std::unique_ptr<Workspace>> Workspace::open(const Home &home)
{
    auto settings = home.openSettings();
    if (!settings)
        return fail(settings.error());
    auto database = Database::open(home.databaseFile());
    if (!database)
        return fail(database.error());
    return std::make_unique<Workspace>(home, std::move(*settings), std::move(*database));
}

Workspace::Workspace(Home home, std::unique_ptr<QSettings> settings,
                     std::unique_ptr<Database> database)
    : m_home(std::move(home))
    , m_settings(std::move(settings))
    , m_database(std::move(database))
    , m_library(m_home, *m_settings)
    , m_history(*m_database, m_home, m_library)
    , m_installer(*m_database, m_home, m_history)
    , m_updateWatch(*m_settings, m_installer)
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
    QObject::connect(&m_library, &Library::changed, &m_router,
                     [this] { m_router.follow(m_library.catalog()); });
    QObject::connect(&m_library, &Library::filesChanged, &m_router, &Router::recheck);
    QObject::connect(&m_library, &Library::scanFinished, &m_scripts.health(), &Health::reload);
}

void Workspace::followSkill(const QString &oldPath, const QString &newPath)
{
    m_scripts.health().followSkill(oldPath, newPath);
    m_history.followSkill(oldPath, newPath);
    // At worst these are no longer listed for it.
    std::ignore = m_triggerTests.followSkill(oldPath, newPath);
    std::ignore = m_evaluations.followSkill(oldPath, newPath);
    std::ignore = m_deliveries.followSkill(oldPath, newPath);
    if (const QString from = QFileInfo(oldPath).path(), to = QFileInfo(newPath).path();
        from != to) {
        startAfresh(newPath);
        std::ignore = m_installer.store().followFolder(from, to);
    }
    m_library.lookAgain();
}

void Workspace::startAfresh(const QString &skillPath)
{
    std::ignore = m_installer.store().forget(QFileInfo(skillPath).path());
}

} // namespace sw
