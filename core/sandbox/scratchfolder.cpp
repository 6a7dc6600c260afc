#include "core/sandbox/scratchfolder.h"

#include "core/base/tr.h"

#include <QDir>
#include <QThreadPool>

namespace sw {

namespace {

/// A script may have taken away the permissions that removing needs.
void removeFolder(const QString &path)
{
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    for (const QFileInfo &folder : QDir(path).entryInfoList(
             QDir::Dirs | QDir::Hidden | QDir::NoSymLinks | QDir::NoDotAndDotDot))
        removeFolder(folder.filePath());
    QDir(path).removeRecursively();
}

} // namespace

ScratchFolder::ScratchFolder()
    : m_folder(QDir::tempPath() + "/skillwright-script-XXXXXX")
{
    m_folder.setAutoRemove(false);
}

ScratchFolder::~ScratchFolder()
{
    if (!m_folder.isValid())
        return;
    // There is no pool once the application is being destroyed.
    if (QThreadPool *pool = QThreadPool::globalInstance())
        pool->start(std::bind_front(removeFolder, path()));
    else
        removeFolder(path());
}

Result<> ScratchFolder::status() const
{
    if (!m_folder.isValid())
        return fail(Tr::tr("No temporary folder can be made: %1").arg(m_folder.errorString()));
    return {};
}

Result<> ScratchFolder::write(const QString &relativePath, const QByteArray &bytes) const
{
    QFile file(m_folder.filePath(relativePath));
    if (!QDir().mkpath(QFileInfo(file).path()) || !file.open(QIODevice::WriteOnly)
        || file.write(bytes) != bytes.size() || !file.flush())
        return fail(Tr::tr("%1 cannot be written: %2.").arg(file.fileName(), file.errorString()));
    return {};
}

} // namespace sw
