#include "core/base/filelock.h"

#include <QDir>
#include <QThread>

#include <cerrno>
#include <sys/file.h>

namespace sw {

FileLock::FileLock(const QString &path, QDeadlineTimer deadline)
    : m_file(path)
{
    if (!QDir().mkpath(QFileInfo(path).path()) || !m_file.open(QIODevice::ReadWrite))
        return;
    while (flock(m_file.handle(), deadline.isForever() ? LOCK_EX : LOCK_EX | LOCK_NB) != 0) {
        m_isBusy = errno == EWOULDBLOCK;
        if (errno != EINTR && (!m_isBusy || deadline.hasExpired()))
            return;
        QThread::msleep(5);
    }
    m_isBusy = false;
}

} // namespace sw
