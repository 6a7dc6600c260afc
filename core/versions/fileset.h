#pragma once

#include "core/versions/filedata.h"

#include <QMap>

namespace sw {

/// A skill's files by relative path: the contents of a revision, a package or a delivery.
using FileSet = QMap<QString, FileData>;

QString digestOf(const FileSet &files);
qint64 sizeOf(const FileSet &files);

/// The name of the skill's main file, such as SKILL.md; empty if there is none.
QString mainFileOf(const FileSet &files);

/// The names of the files that differ or exist on one side only, SKILL.md first.
QStringList changedNames(const FileSet &before, const FileSet &after);

/// Such as "SKILL.md, + scripts/a.py, − old.md".
QString describeChanges(const FileSet &before, const FileSet &after);

/// The file's text with LF line ends; nullopt if it is large or not text.
std::optional<QString> textOf(const FileData &file);

/// A plain-text diff, for a terminal.
QString diffText(const FileSet &before, const FileSet &after);

/// Whether two skills share at least half the lines of their instructions or, without any, of
/// their front matter.
bool areAlike(const FileSet &files, const FileSet &others);

/// The text files that seem to hold a key.
QStringList filesWithKeys(const FileSet &files);

/// Warnings for files about to be shared: those that hold a key, and Git LFS pointers.
QStringList warningsOf(const FileSet &files);

/// Writes `files` into a new folder.
[[nodiscard]] Result<> writeFiles(const QString &folder, const FileSet &files);

} // namespace sw
