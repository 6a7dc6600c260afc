#include "core/compare/filecomparison.h"

#include "core/base/tr.h"
#include "core/preview/contentdigest.h"
#include "core/preview/preview.h"
#include "core/run/runstore.h"

namespace sw {
namespace {

using FileVerdict = ComparedFile::Verdict;

QString withoutFolders(const QString &name)
{
    return name.section(u'/', -1).toLower();
}

/// A script and a log are both text, but not of one kind.
QString kindKeyOf(const QString &name)
{
    const PreviewKind kind = previewKindOf(name);
    return kind == PreviewKind::Other ? u'.' + fileSuffixOf(name) : QString::number(int(kind));
}

bool shareAColumn(const FileRow &row, const FileRow &other)
{
    for (qsizetype i = 0; i < row.size(); ++i) {
        if (row[i].file && other[i].file)
            return true;
    }
    return false;
}

/// Joins rows whose names have the same key, where no column has a file in both.
QList<FileRow> joinedBy(const QList<FileRow> &rows, QString (*keyOf)(const QString &))
{
    QList<FileRow> joined;
    QHash<QString, QList<qsizetype>> rowsWithRoom;
    for (const FileRow &row : rows) {
        QList<qsizetype> &candidates = rowsWithRoom[keyOf(nameOfRow(row))];
        const auto found = std::ranges::find_if(
            candidates, [&](qsizetype index) { return !shareAColumn(joined[index], row); });
        const qsizetype index = found == candidates.end() ? joined.size() : *found;
        if (index == joined.size()) {
            joined.append(row);
            candidates.append(index);
        }
        for (qsizetype i = 0; i < row.size(); ++i) {
            if (row[i].file)
                joined[index][i] = row[i];
        }
        if (std::ranges::all_of(joined[index],
                                [](const ComparedFile &each) { return each.file.has_value(); }))
            candidates.removeOne(index);
    }
    return joined;
}

void judgeFile(ComparedFile &compared, const ScriptFile &file, const ScriptFile &reference,
               const std::stop_token &stop)
{
    if (file.data == reference.data
        || contentDigest(file, stop) == contentDigest(reference, stop)) {
        compared.verdict = FileVerdict::Same;
        return;
    }
    compared.verdict = FileVerdict::Differs;
    if (previewKindOf(file.name) != PreviewKind::Table)
        return;
    const Result<Workbook> book = workbookOf(file, stop);
    const Result<Workbook> other = workbookOf(reference, stop);
    if (!book || !other || book->isCut || other->isCut)
        return;
    compared.differingCells = countDifferingCells(*book, *other);
    if (compared.differingCells == 0)
        compared.verdict = FileVerdict::SameCells;
}

Result<> judgeRow(FileRow &row, qsizetype reference, const RunStore &store,
                  const std::stop_token &stop)
{
    const std::optional<WrittenFile> wanted = row.value(reference).file;
    for (qsizetype i = 0; i < row.size(); ++i) {
        ComparedFile &compared = row[i];
        if (stop.stop_requested())
            return fail(Tr::tr("Stopped."), "stopped");
        if (i == reference || (!wanted && !compared.file))
            continue;
        if (!wanted || !compared.file) {
            compared.verdict = wanted ? FileVerdict::Missing : FileVerdict::Extra;
            continue;
        }
        const Result<QList<ScriptFile>> contents = store.contentsOf({*compared.file, *wanted});
        if (!contents)
            return fail(contents.error());
        judgeFile(compared, contents->first(), contents->last(), stop);
    }
    return {};
}

} // namespace

QList<WrittenFile> filesOfThread(const QList<Run> &thread)
{
    QMap<QString, WrittenFile> latest;
    for (const Run &run : thread) {
        for (const FileChange &change : run.changes())
            latest.remove(change.path);
        for (const WrittenFile &file : run.files())
            latest.insert(file.name, file);
    }
    return latest.values();
}

QString remarkOnOtherChanges(const QList<Run> &thread, const QList<Run> &reference)
{
    const auto othersOf = [](const QList<Run> &runs) {
        QMap<QString, FileChange::Kind> others;
        QSet<QString> added;
        for (const Run &run : runs) {
            for (const auto &[path, kind] : run.changes()) {
                if (kind == FileChange::Kind::Added && !others.contains(path))
                    added.insert(path);
                if (kind == FileChange::Kind::Deleted && added.remove(path))
                    others.remove(path);
                else
                    others.insert(path, kind);
            }
        }
        for (const WrittenFile &file : filesOfThread(runs))
            others.remove(file.name);
        return others;
    };
    const auto own = othersOf(thread);
    const auto wanted = othersOf(reference);
    if (std::ranges::any_of(own.values() + wanted.values(), [](FileChange::Kind kind) {
            return kind != FileChange::Kind::Deleted;
        }))
        return Tr::tr("Links, and files past the limit, are not compared");
    return own == wanted ? QString() : Tr::tr("It deleted other files than the reference");
}

QList<FileRow> alignFiles(const QList<QList<WrittenFile>> &columns)
{
    QMap<QString, FileRow> byName;
    for (qsizetype i = 0; i < columns.size(); ++i) {
        for (const WrittenFile &file : columns[i]) {
            FileRow &row = byName[file.name];
            row.resize(columns.size());
            row[i].file = file;
        }
    }
    QList<FileRow> rows = byName.values();
    for (const auto keyOf : {withoutFolders, fileSuffixOf, kindKeyOf})
        rows = joinedBy(rows, keyOf);
    std::ranges::stable_sort(rows, {},
                             [](const FileRow &row) { return previewKindOf(nameOfRow(row)); });
    return rows;
}

Result<QList<FileRow>> compareFiles(const QList<QList<WrittenFile>> &columns, qsizetype reference,
                                    const RunStore &store, const std::stop_token &stop)
{
    QList<FileRow> rows = alignFiles(columns);
    if (reference < 0)
        return rows;
    for (FileRow &row : rows) {
        if (const Result<> judged = judgeRow(row, reference, store, stop); !judged)
            return fail(judged.error());
    }
    return rows;
}

QString verdictText(const ComparedFile &compared)
{
    switch (compared.verdict) {
    case FileVerdict::None:
        return {};
    case FileVerdict::Same:
        return Tr::tr("same");
    case FileVerdict::SameCells:
        return Tr::tr("differs, but in no cell");
    case FileVerdict::Missing:
        return Tr::tr("missing");
    case FileVerdict::Extra:
        return Tr::tr("not in the reference");
    case FileVerdict::Differs:
        break;
    }
    if (compared.differingCells == 0)
        return Tr::tr("differs");
    return compared.differingCells == 1 ? Tr::tr("1 cell differs")
                                        : Tr::tr("%L1 cells differ").arg(compared.differingCells);
}

QString summaryOfFiles(const QList<FileRow> &rows, qsizetype column)
{
    qsizetype judged = 0;
    qsizetype same = 0;
    for (const FileRow &row : rows) {
        judged += row[column].verdict != FileVerdict::None;
        same += row[column].verdict == FileVerdict::Same;
    }
    if (judged == 0)
        return {};
    if (same == judged)
        return Tr::tr("The same files as the reference");
    return Tr::tr("Files that differ: %L1 of %L2").arg(judged - same).arg(judged);
}

QString nameOfRow(const FileRow &row)
{
    for (const ComparedFile &compared : row) {
        if (compared.file)
            return compared.file->name;
    }
    return {};
}

} // namespace sw
