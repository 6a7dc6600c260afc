#pragma once

#include "app/cli/console.h"
#include "core/share/installstore.h"

class QCommandLineParser;

namespace sw {
class Services;
}

namespace sw::cli {

/// By its folder, or by the folder's name.
Result<Install> findInstall(const QString &word, const QString &into, const InstallStore &installs);

/// If the folder of one is gone, looks in the library for where it has been moved.
void followInstalledSkills(const QCommandLineParser &parser, const Console &console,
                           Services &services);

} // namespace sw::cli
