#pragma once

#include "app/cli/console.h"
#include "core/run/runner.h"

namespace sw::cli {

/// After an answer on a project: applies its changes, or says how to. Returns false if one that
/// should have been applied was not.
bool offerChanges(const Run &run, const Runner &runner, const Console &console, bool applies);

} // namespace sw::cli
