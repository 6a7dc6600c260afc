#pragma once

class QProcess;

/// A child together with the processes that it starts. Linux only.
namespace sw {

/// Call before start(). The child leads a group of its own, has no terminal, and is killed when the
/// thread that started it ends.
void prepareOwnGroup(QProcess &process);

/// Kills the group of a child that was prepared so, if that child still runs.
void killOwnGroup(const QProcess &process);

} // namespace sw
