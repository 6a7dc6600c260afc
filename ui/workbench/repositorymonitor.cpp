#include "ui/workbench/repositorymonitor.h"

#include "core/base/git.h"
#include "core/library/library.h"
#include "ui/workbench/openskills.h"

namespace sw::ui {

RepositoryMonitor::RepositoryMonitor(const Library &library, const OpenSkills &skills)
    : m_library(library)
    , m_skills(skills)
    , m_delay(300ms, [this] { start(); })
    , m_job([this](const Statuses &statuses) {
        if (std::exchange(m_statuses, statuses) != statuses)
            emit changed();
        emit refreshed();
    })
{
    for (const auto signal : {&Library::scanFinished, &Library::filesChanged})
        connect(&library, signal, this, &RepositoryMonitor::refresh);
    connect(&skills, &OpenSkills::currentChanged, this, &RepositoryMonitor::refresh);
    connect(&skills, &OpenSkills::saved, this, &RepositoryMonitor::refresh);
}

const FolderStatus *RepositoryMonitor::statusOf(const QString &folder) const
{
    const auto found = m_statuses.constFind(folder);
    return found == m_statuses.cend() ? nullptr : &*found;
}

std::optional<FileState> RepositoryMonitor::stateOf(const QString &path) const
{
    for (const FolderStatus &status : m_statuses) {
        if (const auto own = status.changes.constFind(path); own != status.changes.cend())
            return *own;
        const auto within = status.changes.lowerBound(path + u'/');
        if (within != status.changes.cend() && within.key().startsWith(path + u'/'))
            return FileState::Modified;
    }
    return {};
}

void RepositoryMonitor::start()
{
    QStringList folders;
    for (const LibrarySource &source : m_library.sources()) {
        if (source.kind != LibrarySource::Kind::Bundled)
            folders.append(source.path);
    }
    if (m_skills.current() && !m_skills.currentEntry().isBundled())
        folders.append(m_skills.current()->skill().folder());
    folders.removeDuplicates();
    m_job.start([folders, stop = m_stop] {
        Statuses statuses;
        for (const QString &folder : folders) {
            if (repositoryAbove(folder).isEmpty())
                continue;
            if (const Result<FolderStatus> status = statusOfFolder(folder, stop))
                statuses.insert(folder, *status);
        }
        return statuses;
    });
}

} // namespace sw::ui
