#pragma once

#include <QtGlobal>

class QProcess;

/// The Linux-specific process-tree operations behind LimitedProcess. `root` is a process id.
namespace sw {

/// Call before starting `process`. It will lead its own process group, die with this program, and
/// be held to the memory limit and to files of at most `fileBytes`.
void confineTree(QProcess &process, qint64 fileBytes);

/// Kills everything that is still in the group of a confined process.
void killTree(qint64 root);

struct TreeUsage
{
    qsizetype processes = 0;
    qint64 residentBytes = 0;
};

/// Stops counting past `maxProcesses`. This blocks.
TreeUsage measureTree(qint64 root, qsizetype maxProcesses);

} // namespace sw
