#pragma once

#include "core/base/result.h"

#include <QMap>

namespace sw {

class FileData final
{
public:
    FileData() = default;
    explicit FileData(QByteArray bytes, bool isExecutable = false);

    const QByteArray &bytes() const { return m_bytes; }
    const QByteArray &hash() const { return m_hash; }
    bool isExecutable() const { return m_isExecutable; }

    bool operator==(const FileData &other) const
    {
        return m_hash == other.m_hash && m_isExecutable == other.m_isExecutable;
    }

private:
    QByteArray m_bytes;
    QByteArray m_hash;
    bool m_isExecutable = false;
};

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

Result<FileData> readFileData(const QString &path);

/// Atomically, with the folders that it needs.
[[nodiscard]] Result<> writeFileData(const QString &path, const FileData &file);

/// Fails for a name that a link there leads out of `folder`.
[[nodiscard]] Result<> writeFiles(const QString &folder, const FileSet &files);

/// Also the folders that it leaves empty, below `folder`.
[[nodiscard]] Result<> removeFile(const QString &folder, const QString &name);

} // namespace sw
