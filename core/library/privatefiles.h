#pragma once

#include <QMap>
#include <QStringList>

/// The one rule for what is private, for history, releases, packs, deliveries, installs, scripts
/// and models. A file is private for what it is; all else is content.
namespace sw {

/// Why a file is held back.
enum class Omission {
    ToolState,
    Credential,
    IgnoredByGit,
    TestCases,
    NotTheSkills, ///< It lies in a folder that the skill shares with other things.
    TooLarge,
    BadLink,
    Unusable, ///< No regular file, or its name is unfit.
};

/// By relative path. A folder stands for all that it holds.
using Omissions = QMap<QString, Omission>;

/// One for each reason, such as "Credentials: a.pem, b.json".
QStringList omissionLines(const Omissions &omissions);

/// "Left out. …"; empty if nothing is.
QString omissionNote(const Omissions &omissions);

/// The names that the user may ask for.
QStringList includableAmong(const Omissions &omissions);

/// Whether `path` or a folder above it is among `paths`, a set or a map.
template<typename Paths>
bool isCoveredBy(const Paths &paths, QString path)
{
    while (!path.isEmpty() && !paths.contains(path))
        path.truncate(std::max<qsizetype>(path.lastIndexOf(u'/'), 0));
    return !path.isEmpty();
}

/// Whether a step of it belongs to a tool: `.git`, `.env`, installed packages, caches.
bool isToolState(const QString &relativePath);

/// A private key, a key store, or settings with a secret's value. Prose and code never are.
bool isCredential(const QString &path, const QByteArray &contents);
bool isCredentialFile(const QString &path);

/// What the git checkout around `folder` ignores in it, by relative path. Empty outside a
/// checkout, and if the folder is itself ignored. This blocks.
QSet<QString> ignoredByGit(const QString &folder);

/// Those of `names` that it ignores, whether or not they exist.
QSet<QString> ignoredByGit(const QString &folder, const QStringList &names);

} // namespace sw
