#pragma once

#include "core/lint/finding.h"

namespace sw {

/// Faults in what the fields say: an unused parameter, a default that breaks its rule, a
/// description that gives no occasion, a value of the wrong type, a misspelt field of ours.
Findings checkFields(const Skill &skill);

} // namespace sw
