#pragma once

#include <QList>

class QProcess;

/// The Linux-specific process-tree operations behind LimitedProcess. `root` is a process id.
namespace sw {

/// Call before starting `process`. It will lead its own process group, die with this program, and
/// be held to the memory limit and to files of at most `fileBytes`.
void confineTree(QProcess &process, qint64 fileBytes);

/// Kills everything that is still in the group of a confined process.
void killTree(qint64 root);

struct TreeMember
{
    qint64 id = 0;
    qint64 residentBytes = 0;
};

/// `root` and its descendants, as they were at most a moment ago. Stops soon after `maxProcesses`.
/// This blocks, as do the functions below.
QList<TreeMember> listTree(qint64 root, qsizetype maxProcesses);

/// Whether the processes use more than `bytes` of memory. What they share counts once.
bool exceedsMemory(const QList<TreeMember> &tree, qint64 bytes);

/// The size of the files that the processes hold open and that no folder lists.
qint64 unlinkedBytesOf(const QList<TreeMember> &tree);

} // namespace sw
