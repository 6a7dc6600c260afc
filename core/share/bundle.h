#pragma once

#include "core/versions/fileset.h"

namespace sw {

/// A skill that an archive, a repository or a folder holds.
struct Package
{
    QString path; ///< Of its folder in there; empty for the top.
    QString folderName;
    FileSet files;
    QStringList leftOut;
    std::optional<Error> refusal; ///< Why it cannot be installed.
};

/// What came from a stranger, in memory. It takes nothing that could lead out of a folder, and
/// nothing past the limits.
class Bundle final
{
public:
    /// Before anything is unpacked.
    [[nodiscard]] static Result<> checkSize(qint64 entries, qint64 bytes);

    [[nodiscard]] Result<> addFile(const QString &path, const FileData &file);
    [[nodiscard]] Result<> addLink(const QString &path, const QString &target);

    /// `topName` names a skill at the top that has no name of its own. Links become copies.
    Result<QList<Package>> packages(const QString &topName) const;

private:
    Result<QString> admit(const QString &path, qint64 bytes);
    Result<QString> follow(QString path, const QString &folder) const;
    Result<> collect(Package &package, const QString &source, const QString &name, int depth) const;

    FileSet m_files;
    QMap<QString, QString> m_links; ///< To paths in here.
    qint64 m_bytes = 0;
    mutable qint64 m_copiedEntries = 0;
    mutable qint64 m_copiedBytes = 0;
};

} // namespace sw
