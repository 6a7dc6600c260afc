#pragma once

#include "core/library/toolchain.h"
#include "core/sandbox/sandbox.h"
#include "core/skill/skill.h"

namespace sw {

/// Gives a command the user's tool folders, their Node packages, and the ready environments of
/// `skills`. The first environment's Python leads the PATH, and the packages of the others can be
/// imported too. Unless `isSandboxed`, the variables hold the real paths. Quick enough to call for
/// each command, on any thread.
void addToolsAndPackages(Sandbox &box, QProcessEnvironment &environment, const Toolchain &toolchain,
                         const QList<SkillInfo> &skills, bool isSandboxed);

} // namespace sw
