#pragma once

#include <QStringList>

namespace sw {

/// A file or folder that was moved within a skill. Paths are from the skill's folder.
struct FileMove
{
    QString from;
    QString to;

    /// Where a file is after the move.
    QString applyTo(const QString &path) const;

    /// `text`, of the file that was at `textPath`, with each mention of a moved file brought up to
    /// date: its path from the skill's folder or from that file, or a name that no other file has.
    /// `files` are all of the skill's, before the move.
    QString updateMentions(const QString &text, const QString &textPath,
                           const QStringList &files) const;
};

} // namespace sw
