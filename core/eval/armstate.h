#pragma once

#include "core/cases/testcase.h"
#include "core/run/backend.h"

#include <QJsonArray>

namespace sw {

/// Which files of a large library go into the hash. Checking all of them after each answer would
/// take longer than the answers.
enum class LibraryDepth { SkillFiles, AllFiles };

/// A hash that changes with anything that could change the arm's answers: its settings, and every
/// file of every skill that it could use.
QString stateOf(const Arm &arm, const SkillSet &skills, LibraryDepth depth);

/// All that a case says which could change an answer or a grade. Its files are not in it.
QJsonArray stateOfCase(const TestCase &test);

} // namespace sw
