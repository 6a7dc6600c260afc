#pragma once

#include "core/base/textfile.h"
#include "core/lint/clients.h"
#include "core/lint/finding.h"

namespace sw {

/// How a client will treat the skill. An error means that the skill does not load, a warning that
/// something is cut, corrupted or run, and a hint that something is replaced or ignored.
Findings checkForClient(const Client &client, const Skill &skill, const TextFile &format,
                        const Findings &specificationFaults);

} // namespace sw
