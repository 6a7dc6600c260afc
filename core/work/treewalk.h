#pragma once

#include "core/base/result.h"

#include <QByteArray>

#include <functional>

namespace sw {

/// A file, folder or link that walkTree() has come to.
struct WalkedEntry
{
    enum class Kind : quint8 { File, Folder, Link, Other };

    QByteArray path; ///< From the root, in whatever encoding it has.
    Kind kind = Kind::Other;
    quint16 mode = 0; ///< The permission bits.
    qint64 size = 0;
    /// Changes with any change to the entry. 0 if that was so recent that the next might not show.
    quint64 stamp = 0;

    /// Hands a file's bytes, or a link's target, to `take` in pieces, and stops if that fails.
    [[nodiscard]] Result<> read(const std::function<Result<>(QByteArrayView)> &take) const;
    Result<QByteArray> readAll() const;

    int folderHandle = -1;
};

enum class WalkStep { Enter, Skip };

enum class Locked {
    Fail,
    Unlock, ///< For a folder of ours, whose permissions a command may have taken away.
};

/// Visits all below `root`, each folder before its contents. It never follows a link, even one that
/// is swapped in meanwhile. This blocks. Linux only.
[[nodiscard]] Result<> walkTree(const QString &root, Locked locked,
                                const std::function<Result<WalkStep>(const WalkedEntry &)> &visit);

/// Makes a file that must not exist yet, and returns its WalkedEntry::stamp.
Result<quint64> createEntry(const QByteArray &path, WalkedEntry::Kind kind, quint16 mode,
                            QByteArrayView contents);

/// Removes whatever is at `path`, and follows no link.
void removeTree(const QByteArray &path);

} // namespace sw
