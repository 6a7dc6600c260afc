#pragma once

#include "core/base/result.h"

#include <QTemporaryDir>

namespace sw {

/// A temporary folder that untrusted code may have tampered with.
class ScratchFolder final
{
public:
    ScratchFolder();
    /// The folder is removed in the background, since that can take a while.
    ~ScratchFolder();

    /// Fails if the folder could not be made.
    [[nodiscard]] Result<> status() const;
    QString path() const { return m_folder.path(); }
    /// Creates parent folders. Unlike writeFile() it is not atomic, which saves a disk sync for
    /// each file.
    [[nodiscard]] Result<> write(const QString &relativePath, const QByteArray &bytes) const;

private:
    QTemporaryDir m_folder;
};

} // namespace sw
