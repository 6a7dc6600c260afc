#pragma once

#include "core/run/backend.h"

namespace sw {

/// How much of a large library goes into a state. Looking at all of its files after each answer
/// would take longer than the answers.
enum class LibraryDepth { SkillFiles, AllFiles };

/// A hash that changes with anything that could change the arm's answers: its settings, and every
/// file of every skill that it could use.
QString stateOf(const Arm &arm, const SkillSet &skills, LibraryDepth depth);

} // namespace sw
