#pragma once

#include <QtGlobal>

class QProcess;

/// Ties the lifetime of a child process, and of the processes that it starts, to ours. Linux only.
namespace sw {

/// Call before start(). The child is killed when the thread that started it ends, even by a crash
/// or a signal, which run no destructor. `socket`, if given, becomes the child's standard input.
void endWithThisProcess(QProcess &process, qintptr socket = -1);

/// Like endWithThisProcess(), and the child also leads its own process group, with no terminal.
void prepareOwnGroup(QProcess &process);

/// Kills the process group of a child set up by prepareOwnGroup(), if that child still runs.
void killOwnGroup(const QProcess &process);

} // namespace sw
