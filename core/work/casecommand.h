#pragma once

#include "core/library/toolchain.h"
#include "core/work/commandrun.h"
#include "core/work/workview.h"

namespace sw {

/// Starts a test case's own command, which is a stranger's code: always in the sandbox, and with
/// the packages of `skills` but none of their grants, files or stand-ins.
std::unique_ptr<CommandRun> startCaseCommand(WorkView view, const QString &command,
                                             const QByteArray &input, const Toolchain &toolchain,
                                             const QList<Skill> &skills);

/// Such as "Exit 1: " and the end of what it printed.
QString describeOutcome(const CommandOutcome &outcome);

} // namespace sw
