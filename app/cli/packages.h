#pragma once

#include "core/sandbox/missingpackage.h"

namespace sw {
class VirtualEnvironment;
}

namespace sw::cli {

class Console;

/// Builds the environment unless it is ready, with pip's output on standard error.
Result<> makeEnvironment(const VirtualEnvironment &environment, const Console &console);

/// Names each package, with the command that installs it.
void noteMissingPackages(const QList<MissingPackage> &packages, const Console &console);

} // namespace sw::cli
