#pragma once

#include <QSet>
#include <QSocketNotifier>
#include <QTimer>

#include <memory>

namespace sw {

/// Signals changes in a set of folders.
///
/// Uses inotify directly. QFileSystemWatcher needs a second watch for each file, takes quadratic
/// time to add them, and cannot add one from a scan's thread before the folder is read.
class FolderWatcher final : public QObject
{
    Q_OBJECT

    struct Descriptor;

public:
    /// The watches added by one scan. Used only on that scan's thread; may outlive the watcher.
    class Round final
    {
    public:
        void watch(const QString &folder);

        /// False if the system ran out of watches.
        bool isComplete() const { return m_isComplete; }

    private:
        friend FolderWatcher;

        std::shared_ptr<const Descriptor> m_inotify;
        QSet<int> m_watches;
        bool m_isComplete = true;
    };

    FolderWatcher();

    std::shared_ptr<Round> beginRound() const;

    /// Stops watching the folders that `round` did not visit.
    void keepOnly(const Round &round);

signals:
    /// Emitted once for a burst of changes. `mayAffectSkills` is false if the only changes were
    /// writes to files that a scan does not read.
    void changed(bool mayAffectSkills);

private:
    void readEvents();

    const std::shared_ptr<const Descriptor> m_inotify;
    QSocketNotifier m_notifier;
    QSet<int> m_watches;
    QTimer m_burst;
    bool m_mayAffectSkills = false;
};

} // namespace sw
