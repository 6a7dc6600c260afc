#pragma once

#include "core/base/result.h"

#include <QList>

namespace sw {

struct FolderEntry
{
    enum class Kind { File, Folder, Link, Other };

    QString name;
    Kind kind = Kind::Other; ///< `Other` also for a name that is not UTF-8, and so cannot be used.
    qint64 size = 0;
    bool isExecutable = false;
};

/// The entries, sorted by name. QDir would skip names that it cannot decode, and report an
/// unreadable folder as empty.
Result<QList<FolderEntry>> entriesOf(const QString &folder);

/// Whether a QString can hold this name. Decoding turns any other into the name of another file,
/// which may be a link. Besides invalid UTF-8, it drops a leading byte-order mark.
bool isExactName(QByteArrayView name);

/// `folder/name`, where either may be empty.
QString joinedPath(const QString &folder, const QString &name);

/// Whether `path` is `folder` or lies below it. Both must be normalised, since only their text is
/// compared. An empty `folder` contains everything.
bool liesWithin(QStringView path, QStringView folder);

/// The part before the last slash; empty if there is none.
QString parentOf(const QString &path);
QString lastComponentOf(const QString &path);

} // namespace sw
