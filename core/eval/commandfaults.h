#pragma once

#include "core/work/commandrun.h"

namespace sw {

/// Whether a check's command broke for a fault of its own or of this computer, and so says nothing
/// of the model's work. `messages` are the case's, which may ask for a module that it imports.
bool couldNotRun(const CommandOutcome &outcome, const QString &messages);

} // namespace sw
