#pragma once

#include "core/lint/finding.h"

namespace sw {

/// Checks the fields' values for an unused parameter, a default that breaks its rule, a description
/// that does not say when to use the skill, a value of the wrong type, or a misspelt field of ours.
Findings checkFields(const Skill &skill);

} // namespace sw
