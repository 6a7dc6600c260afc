#pragma once

#include "core/sandbox/missingpackage.h"

namespace sw {

struct Run;

/// The packages that the run's scripts and commands failed to import, each with the skill that
/// most likely needs it. Empty for a run without a skill.
QList<MissingPackage> missingPackagesOf(const Run &run, const Toolchain &toolchain);

} // namespace sw
