#pragma once

#include "core/base/latestjob.h"
#include "core/library/catalog.h"
#include "core/library/folderwatcher.h"
#include "core/lint/clients.h"
#include "core/store/home.h"

#include <QObject>

#include <stop_token>

namespace sw {

QString bundledSkillsFolder();

/// The user's own skills, then the places that they added, then the bundled skills.
QList<LibrarySource> configuredSources(const Home &home, const QSettings &settings);

/// The configured sources and their catalog, which is scanned in the background and kept in step
/// with the disk.
class Library final : public QObject
{
    Q_OBJECT

public:
    Library(const Home &home, QSettings &settings);
    ~Library() override;

    const Catalog &catalog() const { return m_catalog; }
    const QList<LibrarySource> &sources() const { return m_sources; }
    const LibrarySource &ownSource() const { return m_sources.first(); }
    /// The first that holds `path`.
    std::optional<LibrarySource> sourceOf(const QString &path) const;

    /// True during a full scan, but not during an incremental one.
    bool isScanning() const { return m_isReadingAll; }

    /// Why the last scan could not read or watch everything.
    QStringList problems() const;

    /// Clients' skill folders on this computer that are not empty and that no source covers.
    QList<ClientFolder> unreadClientFolders() const;

    /// Adds a folder or a single file, and saves the list. A source is never added twice.
    [[nodiscard]] Result<> addSource(const QString &path);
    [[nodiscard]] Result<> removeSource(const QString &path);

    /// See Catalog::isInPlay().
    bool routesExamples() const { return m_sources.last().isAskedFor; }
    [[nodiscard]] Result<> setRoutesExamples(bool routes);

    /// A full scan: reads every file, and checks requirements afresh.
    void rescan();

    /// An incremental scan: reads the changed files now, without waiting for the watcher.
    void rescanChanged();

    /// Updates one skill's entry at once, after we wrote it. An empty `oldPath` means a new skill,
    /// and an empty `newPath` means a deleted one.
    void refresh(const QString &oldPath, const QString &newPath);

signals:
    void changed();
    void scanFinished();

    /// Some file in a watched folder was written, made, moved or removed.
    void filesChanged();

private:
    struct Scan
    {
        Catalog catalog;
        std::shared_ptr<FolderWatcher::Round> watches;
    };

    void startScan();

    void finishScan(const Scan &scan);
    void reloadSources();
    Result<> storeSources();

    const Home m_home;
    QSettings &m_settings;
    QList<LibrarySource> m_sources;
    Catalog m_catalog;
    std::shared_ptr<Environment> m_environment = std::make_shared<Environment>();
    FolderWatcher m_watcher;
    bool m_isReadingAll = false;
    bool m_watchesAll = true;
    LatestJob<Scan> m_scan;
    std::stop_source m_stopScan;
};

} // namespace sw
