#pragma once

#include "core/base/result.h"

#include <QTemporaryDir>

namespace sw {

/// A temporary folder that a stranger's code may have had its hands on.
class ScratchFolder final
{
public:
    ScratchFolder();
    /// The folder is removed in the background, since that can take a while.
    ~ScratchFolder();

    /// Fails if the folder could not be made.
    [[nodiscard]] Result<> status() const;
    QString path() const { return m_folder.path(); }
    /// Makes the folders above it. Not atomic like writeFile(), which waits for the disk each time.
    [[nodiscard]] Result<> write(const QString &relativePath, const QByteArray &bytes) const;

private:
    QTemporaryDir m_folder;
};

} // namespace sw
