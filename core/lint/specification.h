#pragma once

#include "core/lint/finding.h"

namespace sw {

/// What skills-ref, the reference validator of the Agent Skills specification, rejects. Each
/// finding is an error.
Findings specificationFaults(const Skill &skill, bool isPlainUtf8);

} // namespace sw
