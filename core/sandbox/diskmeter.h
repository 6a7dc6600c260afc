#pragma once

#include <QDeadlineTimer>
#include <QString>

namespace sw {

struct DiskQuota
{
    QString folder; ///< Must hold all that the process can write to, its /tmp and /dev/shm too.
    qint64 bytes = 0;
    qint64 files = 0; ///< Folders and links count too. 0 means no limit.
};

/// Checks a folder that untrusted code is writing to against its quota. Linux only.
class DiskMeter final
{
public:
    explicit DiskMeter(DiskQuota quota)
        : m_quota(std::move(quota))
    {
    }

    /// The limit that is passed, as a sentence; empty if none is. `otherBytes` count as well. The
    /// first call reads the whole folder. Later ones do so seldom if that was slow, unless the file
    /// system has filled by enough to matter. This blocks.
    QString violation(qint64 otherBytes = 0);

private:
    struct Usage
    {
        qint64 bytes = 0;
        qint64 files = 0;
    };

    bool exceedsQuota(const Usage &usage) const;
    Usage usageOfFileSystem() const;
    void addFolder(int parent, const char *name, int depth);

    const DiskQuota m_quota;
    Usage m_folder;
    Usage m_fileSystem; ///< The least that it held since the folder was read.
    bool m_isTooDeep = false;
    QDeadlineTimer m_nextReading;
};

} // namespace sw
