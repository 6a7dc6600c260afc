#pragma once

#include "app/cli/console.h"
#include "core/share/installstore.h"

class QCommandLineParser;

namespace sw {
class Workspace;
}

namespace sw::cli {

/// By its folder, or by the folder's name.
Result<Install> findInstall(const QString &word, const QString &into, const InstallStore &installs);

/// If the folder of one is gone, looks in the library for where it has been moved.
void followInstalledSkills(const QCommandLineParser &parser, const Console &console,
                           Workspace &workspace);

} // namespace sw::cli
