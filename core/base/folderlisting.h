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

/// By name. QDir would skip names that it cannot decode, and call an unreadable folder empty.
Result<QList<FolderEntry>> entriesOf(const QString &folder);

/// `folder/name`, where either may be empty.
QString joinedPath(const QString &folder, const QString &name);

/// For paths in their one spelling. An empty `folder` holds everything.
bool liesWithin(QStringView path, QStringView folder);

/// All before the last slash; empty if there is none.
QString parentOf(const QString &path);
QString lastStepOf(const QString &path);

} // namespace sw
