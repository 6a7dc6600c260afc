#pragma once

#include <QMap>
#include <QStringList>

/// The single definition of a private file, used by history, releases, packs, deliveries, installs,
/// scripts and models. A file is private only if it is of a known private kind; all else is
/// content.
namespace sw {

/// Why a file is left out.
enum class Omission {
    ToolState,
    Credential,
    IgnoredByGit,
    TestCases,
    Unrelated, ///< In a shared folder, and not referred to by the skill.
    TooLarge,
    BadLink,
    Unusable, ///< Not a regular file, or has an unsafe name.
};

/// By relative path. A folder's entry covers everything in it.
using Omissions = QMap<QString, Omission>;

/// One line for each reason, such as "Credentials: a.pem, b.json".
QStringList omissionLines(const Omissions &omissions);

/// "Left out. …"; empty if `omissions` is.
QString omissionNote(const Omissions &omissions);

/// The omitted paths that the user may choose to include.
QStringList includableAmong(const Omissions &omissions);

/// Whether `path` or a folder above it is among `paths`, a set or a map.
template<typename Paths>
bool isCoveredBy(const Paths &paths, QString path)
{
    while (!path.isEmpty() && !paths.contains(path))
        path.truncate(std::max<qsizetype>(path.lastIndexOf(u'/'), 0));
    return !path.isEmpty();
}

/// Whether any component of the path belongs to a tool: `.git`, `.env`, installed packages, caches.
bool isToolState(const QString &relativePath);

/// Whether the file is a private key, a key store, or settings that hold a secret. Prose and source
/// code never count.
bool isCredential(const QString &path, const QByteArray &contents);
bool isCredentialFile(const QString &path);

/// The relative paths in `folder` that git ignores. Empty outside a checkout, and if `folder` is
/// itself ignored. This blocks.
QSet<QString> ignoredByGit(const QString &folder);

/// The subset of `names` that git ignores, whether or not the files exist.
QSet<QString> ignoredByGit(const QString &folder, const QStringList &names);

} // namespace sw
