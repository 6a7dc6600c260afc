#pragma once

#include "core/base/result.h"

#include <QList>

namespace sw {

/// A file that a script gets or writes.
struct ScriptFile
{
    QString name; ///< Relative to the working folder.
    QByteArray data;
};

/// A script without the byte-order mark and carriage returns that a shell would read as part of a
/// command.
QByteArray asPlainText(const QByteArray &script);

/// Replaces the file of that name, if there is one.
void putFile(QList<ScriptFile> &files, const ScriptFile &file);

/// Copies of the user's files, byte for byte, under their own names.
Result<QList<ScriptFile>> readScriptFiles(const QStringList &paths);

/// Returns the path. A script chose the name, so an existing file is never overwritten: the new one
/// gets a number.
Result<QString> saveInto(const QString &folder, const ScriptFile &file);

} // namespace sw
