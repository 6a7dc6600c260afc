#pragma once

#include "core/base/background.h"
#include "core/base/delay.h"
#include "core/base/latestjob.h"
#include "core/versions/repository.h"

namespace sw {
class Library;
}

namespace sw::ui {

class OpenSkills;

/// What differs from the last commit, in the library's folders and in the open skill.
class RepositoryMonitor final : public QObject
{
    Q_OBJECT

public:
    RepositoryMonitor(const Library &library, const OpenSkills &skills);

    /// Soon, in the background. A commit changes no file that the library watches.
    void refresh() { m_delay.startIfIdle(); }

    /// For a source of the library, or the open skill's folder. Null outside a repository.
    const FolderStatus *statusOf(const QString &folder) const;
    /// A folder is modified if anything in it has changed.
    std::optional<FileState> stateOf(const QString &path) const;

signals:
    void changed();
    /// After each look, since the last commit may be another although the same files differ from
    /// it.
    void refreshed();

private:
    using Statuses = QMap<QString, FolderStatus>;

    void start();

    const Library &m_library;
    const OpenSkills &m_skills;
    Statuses m_statuses;
    Delay m_delay;
    LatestJob<Statuses> m_job;
    const std::stop_token m_stop = stopWith(this);
};

} // namespace sw::ui
