#pragma once

#include "core/versions/filedata.h"

#include <QMap>

namespace sw {

/// A skill's files by their relative paths: what a revision, a package and a delivery all are.
using FileSet = QMap<QString, FileData>;

QString digestOf(const FileSet &files);
qint64 sizeOf(const FileSet &files);

/// The name of the skill's own file; empty if there is none.
QString mainFileOf(const FileSet &files);

/// Those that differ or that only one has, the skill's own file first.
QStringList changedNames(const FileSet &before, const FileSet &after);

/// Such as "SKILL.md, + scripts/a.py, − old.md".
QString describeChanges(const FileSet &before, const FileSet &after);

/// With LF for each line end. Nothing if it is not text.
std::optional<QString> textOf(const FileData &file);

/// For a terminal.
QString diffText(const FileSet &before, const FileSet &after);

/// Whether two skills share half the lines of their instructions.
bool areAlike(const FileSet &files, const FileSet &others);

/// The text files that seem to hold a key.
QStringList filesWithKeys(const FileSet &files);

/// For files that are about to be handed on: those with a key, and pointers of Git LFS.
QStringList warningsOf(const FileSet &files);

/// Into a new folder.
[[nodiscard]] Result<> writeFiles(const QString &folder, const FileSet &files);

} // namespace sw
