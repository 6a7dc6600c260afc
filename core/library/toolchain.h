#pragma once

#include "core/base/result.h"

#include <QProcessEnvironment>

namespace sw {

struct Home;

inline const QString systemPath = QStringLiteral("/usr/local/bin:/usr/bin:/bin");

/// The programs that a sandbox sees: the system's, and those in the user's tool folders. A plain
/// value, safe to copy to another thread.
struct Toolchain
{
    QString environmentsFolder;
    QStringList folders;    ///< The tool folders, each readable at its own path.
    QStringList binFolders; ///< Within those. They lead the PATH.
    QString pythonUserBase; ///< Where `pip install --user` installs, if that is a tool folder.
    /// Tells apart the Pythons that environments are made with. Empty for the system's.
    QString pythonId;
    /// A Node on the user's PATH, if there is no other. It is one file, so only that is mounted.
    QString standaloneNode;

    /// As the settings and the disk are now. Leaves out folders that checkToolFolder() refuses.
    static Toolchain of(const Home &home);

    /// Whether `path` exists in the sandbox, once symlinks are resolved.
    bool shows(const QString &path) const;
    /// The path of the program that a sandbox would run; empty if there is none.
    QString findProgram(const QString &name) const;
    /// Puts the bin folders before the PATH, and sets what their programs need.
    void applyTo(QProcessEnvironment &environment) const;
    /// The prefix into which the user installs Node packages for all skills.
    QString nodePrefix() const { return environmentsFolder + "/node"; }
};

/// The user's tool folders as they are stored, also those that are gone.
QStringList storedToolFolders(const Home &home);
[[nodiscard]] Result<> storeToolFolders(const Home &home, const QStringList &folders);

/// Fails for a folder that is missing, would show the user's home or our own files, or has a path
/// that the sandbox uses itself.
[[nodiscard]] Result<> checkToolFolder(const Home &home, const QString &folder);

/// The folders of pyenv, nvm and the like that this user has.
QStringList suggestedToolFolders(const Home &home);

} // namespace sw
