#pragma once

#include <QDeadlineTimer>
#include <QFile>

namespace sw {

/// An exclusive lock between threads and processes, held until destruction. Unlike a QLockFile it
/// is released when its process dies, so it is never stale. If the file cannot be created, nothing
/// is locked.
class FileLock final
{
public:
    explicit FileLock(const QString &path, QDeadlineTimer deadline = QDeadlineTimer::Forever);

    /// Whether someone else still held the lock at the deadline.
    bool isBusy() const { return m_isBusy; }

private:
    QFile m_file;
    bool m_isBusy = false;
};

} // namespace sw
