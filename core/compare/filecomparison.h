#pragma once

#include "core/run/run.h"

#include <stop_token>

namespace sw {

class RunStore;

/// One column's place in a row of files that are compared with each other.
struct ComparedFile
{
    enum class Verdict {
        None, ///< This is the reference, or neither has such a file.
        Same,
        Differs,
        SameCells, ///< The tables differ in something else, such as formatting or a chart.
        Missing,
        Extra,
    };

    std::optional<WrittenFile> file;
    Verdict verdict = Verdict::None;
    qsizetype differingCells = 0; ///< Of tables that were read whole.
};

/// A place for each column.
using FileRow = QList<ComparedFile>;

/// The latest file of each name that these answers made.
QList<WrittenFile> filesOfThread(const QList<Run> &thread);

/// On the changes that filesOfThread() does not have; empty if the threads agree in those.
QString remarkOnOtherChanges(const QList<Run> &thread, const QList<Run> &reference);

/// Lines the files up by name, and then those that are left by kind. Pictures come first.
QList<FileRow> alignFiles(const QList<QList<WrittenFile>> &columns);

/// alignFiles(), with verdicts against the column at `reference`. This blocks.
Result<QList<FileRow>> compareFiles(const QList<QList<WrittenFile>> &columns, qsizetype reference,
                                    const RunStore &store, const std::stop_token &stop = {});

/// Such as "same" or "1 cell differs"; empty without a verdict.
QString verdictText(const ComparedFile &compared);

/// Such as "Files that differ: 2 of 3"; empty if neither that column nor the reference has files.
QString summaryOfFiles(const QList<FileRow> &rows, qsizetype column);

/// The name of the first file in the row.
QString nameOfRow(const FileRow &row);

} // namespace sw
