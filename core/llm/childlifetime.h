#pragma once

class QProcess;

namespace sw {

/// Before it starts. This covers the ends that run no destructor: a crash, or a signal. It does
/// nothing except on Linux.
void endWithThisProcess(QProcess &process);

} // namespace sw
