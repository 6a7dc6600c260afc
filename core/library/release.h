#pragma once

#include "core/base/result.h"

#include <QDateTime>

namespace sw {

/// A version of a skill that no longer changes. It is a folder in our data folder, so that a scan
/// finds it without the database.
struct Release
{
    QString folder;  ///< Holds `release.json`, and the skill's folder.
    QString path;    ///< Of the released skill's file.
    QString origin;  ///< The path of the skill that it is a version of.
    QString skillId; ///< That skill's, by which it is found after a move.
    QString name;
    QString version;
    QString note;
    QString deprecated; ///< Why; empty if it is not.
    QDateTime created;
    qint64 revisionId = 0;

    bool operator==(const Release &) const = default;
};

/// What a skill is known by through a rename or a move: the id of its folder, or of a loose
/// skill's file. Nothing is written for it. Empty if the skill is gone, or its
/// file system cannot tell.
QString skillIdOf(const QString &skillPath);

/// Oldest first. What cannot be read goes to `problems`.
QList<Release> readReleases(const QString &releasesFolder, QStringList &problems);
[[nodiscard]] Result<> writeRelease(const Release &release);

} // namespace sw
