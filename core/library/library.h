#pragma once

#include "core/base/latestjob.h"
#include "core/library/catalog.h"
#include "core/library/folderwatcher.h"
#include "core/lint/clients.h"
#include "core/store/home.h"

#include <QObject>

#include <stop_token>

namespace sw {

/// The user's own skills, then the places that they added, then the bundled skills.
QList<LibrarySource> configuredSources(const Home &home, const QSettings &settings);

/// The configured sources and their catalog, which is read in the background and follows the disk.
class Library final : public QObject
{
    Q_OBJECT

public:
    Library(const Home &home, QSettings &settings);
    ~Library() override;

    const Catalog &catalog() const { return m_catalog; }
    const QList<LibrarySource> &sources() const { return m_sources; }
    const LibrarySource &ownSource() const { return m_sources.first(); }

    /// While everything is being read. Following a change does not count.
    bool isScanning() const { return m_isReadingAll; }

    /// What kept the last scan from seeing or from watching everything.
    QStringList problems() const;

    /// The folders of clients on this computer that hold something, and are not yet read.
    QList<ClientFolder> unreadClientFolders() const;

    /// Adds a folder or a single file, and remembers it. One that is already there stays as it is.
    [[nodiscard]] Result<> addSource(const QString &path);
    [[nodiscard]] Result<> removeSource(const QString &path);

    /// Reads every file, and looks again at what is installed.
    void rescan();

    /// Reads what has changed, without waiting to be told of it.
    void lookAgain();

    /// Brings one skill up to date at once, after we wrote it. An empty `oldPath` means that it is
    /// new and in the user's own folder; an empty `newPath` that it is gone.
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
