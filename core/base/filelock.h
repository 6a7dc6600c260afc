#pragma once

#include <QDeadlineTimer>
#include <QFile>

namespace sw {

/// Keeps other threads and processes out while it lives. Unlike a QLockFile it ends with its
/// process, so a kill leaves nothing stale. Where the file cannot be made, nothing is locked.
class FileLock final
{
public:
    explicit FileLock(const QString &path, QDeadlineTimer deadline = QDeadlineTimer::Forever);

    /// Someone else still held it at the deadline.
    bool isBusy() const { return m_isBusy; }

private:
    QFile m_file;
    bool m_isBusy = false;
};

} // namespace sw
