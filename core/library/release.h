#pragma once

#include "core/base/result.h"

#include <QDateTime>

namespace sw {

/// An immutable version of a skill. It is stored as a folder under our data folder, so that a scan
/// finds it without the database.
struct Release
{
    QString folder;  ///< Holds `release.json`, and the skill's folder.
    QString path;    ///< The released copy of the skill's file.
    QString origin;  ///< The path of the working copy that it was released from.
    QString skillId; ///< The working copy's skillIdOf(), to find it after a move.
    QString name;
    QString version;
    QString note;
    QString deprecated; ///< The reason; empty if not deprecated.
    QDateTime created;
    qint64 revisionId = 0;

    bool operator==(const Release &) const = default;
};

/// Identifies a skill across renames and moves: the file id of its folder, or of a loose skill's
/// file. Nothing is written to disk. Empty if the skill is gone, or if its file system has no
/// lasting ids.
QString skillIdOf(const QString &skillPath);

/// Oldest first. A release that cannot be read adds a message to `problems`.
QList<Release> readReleases(const QString &releasesFolder, QStringList &problems);
[[nodiscard]] Result<> writeRelease(const Release &release);

} // namespace sw
