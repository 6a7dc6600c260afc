#pragma once

#include "core/run/runrequest.h"

namespace sw {

class Runner;

/// What a model did in some turns of a trial. A flow's steps count as its own.
struct TrialRecord
{
    static TrialRecord of(const QList<Turn> &turns, const Runner &runner);

    QList<Turn> turns;
    QList<QList<ToolRound>> rounds; ///< By turn.
    QList<FileChange> changes;      ///< From before the first turn to after the last.
    QList<WrittenFile> files;       ///< Those of `changes` whose contents are stored.
    QString folder;                 ///< The work folder on this computer; empty if there is none.
    qint64 folderState = 0;

    const Run &lastRun() const { return turns.last().run; }
    QList<ToolUse> toolUses() const;
    bool hasLoaded(const QString &skillName) const;
    QStringList newFiles() const;
};

/// The stored files that these turns made, each as the last one left it.
QList<WrittenFile> latestFilesOf(const QList<Run> &turns);

} // namespace sw
