#pragma once

#include "app/cli/console.h"
#include "core/share/installstore.h"

class QCommandLineParser;

namespace sw {
class Services;
}

namespace sw::cli {

/// `word` is the install's folder, or that folder's name.
Result<Install> findInstall(const QString &word, const QString &into, const InstallStore &installs);

/// If an installed skill is no longer in its folder, looks in the library for where it has moved.
void followInstalledSkills(const QCommandLineParser &parser, const Console &console,
                           Services &services);

} // namespace sw::cli
