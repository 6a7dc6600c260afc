#include "core/library/library.h"

#include "core/base/files.h"
#include "core/base/folderlisting.h"
#include "core/base/log.h"
#include "core/library/folderwalk.h"
#include "core/library/scan.h"
#include "core/skill/skillreader.h"

#include <QCoreApplication>
#include <QDir>

namespace sw {
namespace {

constexpr auto addedSourcesKey = "library/sources";
constexpr auto routesExamplesKey = "library/routesExamples";

} // namespace

QString bundledSkillsFolder()
{
    // The build tree has the layout of an installation.
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../share/skillwright/skills");
}

QList<LibrarySource> configuredSources(const Home &home, const QSettings &settings)
{
    using Kind = LibrarySource::Kind;
    QList<LibrarySource> sources = {{home.skillsFolder(), Kind::Own}};
    for (const QString &path : settings.value(addedSourcesKey).toStringList())
        sources.append({path, Kind::Added});
    sources.append(
        {bundledSkillsFolder(), Kind::Bundled, settings.value(routesExamplesKey).toBool()});
    return sources;
}

Library::Library(const Home &home, QSettings &settings)
    : m_home(home)
    , m_settings(settings)
    , m_sources(configuredSources(home, settings))
    , m_scan(std::bind_front(&Library::finishScan, this))
{
    connect(&m_watcher, &FolderWatcher::changed, this, [this](bool mayAffectSkills) {
        if (mayAffectSkills)
            startScan();
        emit filesChanged();
    });
}

Library::~Library()
{
    m_stopScan.request_stop();
}

Result<> Library::addSource(const QString &path)
{
    const QString absolute = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    if (!QFileInfo::exists(absolute))
        return fail(tr("%1 does not exist.").arg(path));
    reloadSources();
    const bool isBundled = absolute.startsWith(m_sources.last().path + u'/');
    if (!isBundled && std::ranges::count(m_sources, absolute, &LibrarySource::path) == 0)
        m_sources.insert(m_sources.size() - 1, {absolute});
    rescan();
    return storeSources();
}

Result<> Library::removeSource(const QString &path)
{
    reloadSources();
    m_sources.removeAll(LibrarySource{path});
    rescan();
    return storeSources();
}

std::optional<LibrarySource> Library::sourceOf(const QString &path) const
{
    const auto found = std::ranges::find_if(
        m_sources, [&](const LibrarySource &source) { return liesWithin(path, source.path); });
    return found == m_sources.end() ? std::nullopt : std::optional(*found);
}

Result<> Library::setRoutesExamples(bool routes)
{
    m_settings.setValue(routesExamplesKey, routes);
    m_sources.last().isAskedFor = routes;
    rescan();
    return commitSettings(m_settings);
}

QStringList Library::problems() const
{
    if (m_watchesAll)
        return m_catalog.problems();
    return QStringList{tr(
               "The system has run out of file watches, so some changes show only after F5. To "
               "allow more, raise fs.inotify.max_user_watches and max_user_instances with sysctl.")}
           + m_catalog.problems();
}

QList<ClientFolder> Library::unreadClientFolders() const
{
    QList<ClientFolder> folders = clientFolders(QDir::currentPath());
    folders.removeIf([this](const ClientFolder &folder) {
        return !QFileInfo(folder.path).isDir() || QDir(folder.path).isEmpty()
               || std::ranges::any_of(m_sources, [&](const LibrarySource &source) {
                      return leadsInto(folder.path, source.path);
                  });
    });
    return folders;
}

void Library::rescan()
{
    m_isReadingAll = true;
    m_environment = std::make_shared<Environment>(Toolchain::of(m_home));
    rescanChanged();
}

void Library::refresh(const QString &oldPath, const QString &newPath)
{
    QList<CatalogEntry> entries = m_catalog.entries();
    const CatalogEntry *old = m_catalog.entryAt(oldPath);
    const bool staysInSource =
        old
        && (newPath.isEmpty() || parentOf(parentOf(newPath)) == parentOf(parentOf(oldPath))
            || parentOf(newPath) == parentOf(oldPath));
    const LibrarySource oldSource = old ? old->source : ownSource();
    const LibrarySource source = staysInSource ? oldSource : sourceOf(newPath).value_or(oldSource);
    const bool isListed = old || oldPath.isEmpty();
    entries.removeIf([&](const CatalogEntry &entry) { return entry.skill.path == oldPath; });

    if (isListed && !newPath.isEmpty()) {
        // Insert in scan order, or which skill shadows which could change with the next scan.
        const auto precedes = [&](const CatalogEntry &entry) {
            return entry.source == source
                       ? precedesInWalk(entry.skill.path, newPath)
                       : m_sources.indexOf(entry.source) < m_sources.indexOf(source);
        };
        entries.insert(
            std::partition_point(entries.cbegin(), entries.cend(), precedes),
            {loadSkill(newPath), source, old ? old->missing : QList<UnmetRequirement>()});
    }
    m_catalog = Catalog(entries, m_catalog.problems(), m_catalog.flows(), m_catalog.releases());

    // A source that is the skill itself moves with it. Either way scan again, since a running scan
    // may have read the old file.
    const bool lostSource =
        oldSource.kind == LibrarySource::Kind::Added && !QFileInfo::exists(oldSource.path);
    if (lostSource) {
        if (!newPath.isEmpty() && source == oldSource)
            logIfFailed(lcLibrary, "add a moved source",
                        addSource(source.path == oldPath ? newPath : QFileInfo(newPath).path()));
        logIfFailed(lcLibrary, "remove a source",
                    removeSource(oldSource.path)); // If it stays in the settings, a scan says so.
    } else {
        rescanChanged();
    }
    emit changed();
}

void Library::startScan()
{
    m_scan.start([sources = m_sources, watches = m_watcher.beginRound(),
                  options = ScanOptions{m_isReadingAll ? Catalog() : m_catalog,
                                        m_environment,
                                        m_stopScan.get_token(),
                                        {},
                                        m_home.releasesFolder()}]() mutable {
        options.entering = std::bind_front(&FolderWatcher::Round::watch, watches);
        return Scan{scanSources(sources, options), watches};
    });
}

void Library::rescanChanged()
{
    m_scan.discard();
    std::exchange(m_stopScan, {}).request_stop();
    startScan();
}

void Library::finishScan(const Scan &scan)
{
    m_watcher.keepOnly(*scan.watches);
    const auto isSame = [](const CatalogEntry &left, const CatalogEntry &right) {
        return left.fileStamp == right.fileStamp && left.skill.path == right.skill.path;
    };
    if (!m_isReadingAll && m_watchesAll == scan.watches->isComplete()
        && m_catalog.problems() == scan.catalog.problems()
        && m_catalog.flows() == scan.catalog.flows()
        && m_catalog.releases() == scan.catalog.releases()
        && std::ranges::equal(m_catalog.entries(), scan.catalog.entries(), isSame))
        return;
    m_isReadingAll = false;
    m_watchesAll = scan.watches->isComplete();
    m_catalog = scan.catalog;
    emit changed();
    emit scanFinished();
}

/// Another window may have changed the list, and a write replaces all of it.
void Library::reloadSources()
{
    m_settings.sync();
    m_sources = configuredSources(m_home, m_settings);
}

Result<> Library::storeSources()
{
    QStringList paths;
    for (const LibrarySource &source : std::as_const(m_sources)) {
        if (source.kind == LibrarySource::Kind::Added)
            paths.append(source.path);
    }
    m_settings.setValue(addedSourcesKey, paths);
    return commitSettings(m_settings);
}

} // namespace sw
