#include "core/services/services.h"

#include "core/agent/agentbackend.h"
#include "core/base/background.h"
#include "core/flow/flowbackend.h"
#include "core/tools/toolbox.h"
#include "core/versions/skillids.h"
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
    QObject::connect(&m_library, &Library::scanFinished, &m_history, [this] {
        const Catalog catalog = m_library.catalog();
        inBackground(
            &m_history, std::bind_front(findMoves, SkillIds(*m_database).all(), catalog),
            [this, catalog](const QHash<QString, QString> &moves) { takeMoves(moves, catalog); });
    });
}

void Services::followSkill(const QString &oldPath, const QString &newPath)
{
    // If this fails, the skill's id stays under its old path, and the next scan tries again.
    if (moveRecords(oldPath, newPath, m_library.catalog().releasesOf(oldPath)))
        emit m_history.changed(newPath);
    m_library.rescanChanged();
}

void Services::followMoves(const Catalog &catalog)
{
    takeMoves(findMoves(SkillIds(*m_database).all(), catalog), catalog);
}

void Services::takeMoves(const QHash<QString, QString> &moves, const Catalog &catalog)
{
    if (moves.isEmpty())
        return;
    const QHash<QString, QString> known = SkillIds(*m_database).all();
    QStringList oldPaths = moves.keys();
    // One whose id is no longer there has been followed meanwhile.
    oldPaths.removeIf(
        [&](const QString &path) { return known.value(path) != skillIdOf(moves[path]); });
    // All leave before any arrives, since one may have taken the place of another.
    const auto wayOf = [](const QString &path) { return "/dev/null" + path; };
    std::ignore = m_database->transaction([&] { // If it fails, the next scan tries again.
        Result<> moved;
        for (const QString &path : std::as_const(oldPaths))
            moved = moved.and_then([&] { return moveRecords(path, wayOf(path), {}); });
        for (const QString &path : std::as_const(oldPaths))
            moved = moved.and_then([&] {
                return moveRecords(wayOf(path), moves[path], catalog.releasesOf(moves[path]));
            });
        return moved;
    });
    for (const QString &path : std::as_const(oldPaths))
        emit m_history.changed(moves[path]);
}

Result<> Services::moveRecords(const QString &oldPath, const QString &newPath,
                               const QList<Release> &releases)
{
    const QString from = QFileInfo(oldPath).path();
    const QString to = QFileInfo(newPath).path();
    return m_database->transaction([&] {
        m_scripts.breaker().followSkill(oldPath, newPath);
        return SkillIds(*m_database)
            .followSkill(oldPath, newPath)
            .and_then([&] { return m_triggerTests.followSkill(oldPath, newPath); })
            .and_then([&] { return m_evaluations.followSkill(oldPath, newPath); })
            .and_then([&] { return m_deliveries.followSkill(oldPath, newPath); })
            .and_then([&] { return from == to ? Result<>() : m_installs.followFolder(from, to); })
            .and_then([&] { return m_history.followSkill(oldPath, newPath, releases); });
    });
}

void Services::startAfresh(const QString &skillPath)
{
    std::ignore = m_installs.forget(QFileInfo(skillPath).path()); // Its id tells it apart too.
}

} // namespace sw
