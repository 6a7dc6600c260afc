#pragma once

#include <QtGlobal>

class QProcess;

/// A process with all that it starts: what LimitedProcess needs of Linux. `root` is a process id.
namespace sw {

/// Before it starts. It will lead a group of its own, end with this program, and be held to the
/// limit on memory and to files of `fileBytes`.
void confineTree(QProcess &process, qint64 fileBytes);

/// All that is still in the group of a confined process.
void killTree(qint64 root);

struct TreeUsage
{
    qsizetype processes = 0;
    qint64 residentBytes = 0;
};

/// Stops counting past `mostProcesses`. This blocks.
TreeUsage measureTree(qint64 root, qsizetype mostProcesses);

} // namespace sw
