#pragma once

#include "core/base/textrange.h"

#include <QRegularExpression>
#include <QSet>
#include <QStringList>

namespace sw {

/// A file or folder that was moved within a skill. Paths are from the skill's folder.
class FileMove final
{
public:
    /// `files` are all of the skill's, before the move.
    FileMove(QString from, QString to, const QStringList &files, const QString &skillFolderName);

    /// Where a file is after the move.
    QString applyTo(const QString &path) const;

    /// The Markdown `text` of the file that was at `textPath`, with its links still leading to the
    /// same files.
    QString updateLinks(const QString &text, const QString &textPath) const;

    /// The same for any text, and also where it names what was moved: by its path from the skill's
    /// folder or from the text's, or by the name of a document or script that has no namesake.
    QString updateMentions(const QString &text, const QString &textPath) const;

    /// Whether a script imports the moved one as a module, which updateMentions() leaves alone.
    bool isImportedBy(const QString &text, const QString &textPath) const;

private:
    QList<RangeEdit> linkEdits(const QString &text, const QString &textPath) const;

    const QString m_from;
    const QString m_to;
    const QSet<QString> m_files;
    const QRegularExpression m_skillFolderBefore;
    bool m_isKnownByName = false;
    QStringList m_longerNames; ///< Such as 使用说明.md for 说明.md, since Chinese has no spaces.
};

} // namespace sw
