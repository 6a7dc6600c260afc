#pragma once

#include "core/base/result.h"

#include <QMap>
#include <QProcessEnvironment>

/// All the bubblewrap-specific code.
namespace sw {

struct CommandLine
{
    QString program;
    QStringList arguments;
    QProcessEnvironment environment;
    QString workingFolder;
};

/// A place where a process sees the system's programs, the mounts, and nothing else.
struct Sandbox
{
    struct Mount
    {
        QString source;
        QString target;
        bool isWritable = false;
    };

    QList<Mount> mounts; ///< In any order: one within another is mounted after it.
    bool hasNetwork = false;
    QMap<QString, QString> links; ///< The targets of symlinks, by their paths.

    /// The command that runs `inner` in this sandbox. The paths in `inner` are sandbox paths.
    CommandLine around(const CommandLine &inner) const;
};

/// Fails, with cause and remedy, if no sandbox starts on this computer. This blocks, until it
/// has succeeded once.
[[nodiscard]] Result<> checkSandbox();

/// The path of one of the system's programs, which every sandbox sees; empty if there is none.
QString findSystemProgram(const QString &name);

/// What every process in a sandbox starts with. It inherits no variable from this program.
QProcessEnvironment cleanEnvironment();

/// The user's variables that name a proxy.
QStringList proxyVariables();

} // namespace sw
