#pragma once

#include "core/run/backend.h"

namespace sw {

/// Which files of a large library go into the hash. Checking all of them after each answer would
/// take longer than the answers.
enum class LibraryDepth { SkillFiles, AllFiles };

/// A hash that changes with anything that could change the arm's answers: its settings, and every
/// file of every skill that it could use.
QString stateOf(const Arm &arm, const SkillSet &skills, LibraryDepth depth);

} // namespace sw
