#pragma once

#include <QtGlobal>

class QProcess;

/// A child together with the processes that it starts. Linux only.
namespace sw {

/// Call before start(). The child is killed when the thread that started it ends, which covers the
/// ends that run no destructor: a crash, or a signal. A `socket` becomes its standard input.
void endWithThisProcess(QProcess &process, qintptr socket = -1);

/// Likewise, and the child leads a group of its own and has no terminal.
void prepareOwnGroup(QProcess &process);

/// Kills the group of a child that was prepared so, if that child still runs.
void killOwnGroup(const QProcess &process);

} // namespace sw
