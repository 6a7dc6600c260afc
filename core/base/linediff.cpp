#include "core/base/linediff.h"

#include "core/base/myersdiff.h"

namespace sw {
namespace {

constexpr int maxChangedLines = 1000;

Tokens linesWithBreaks(QStringView text)
{
    Tokens lines;
    for (qsizetype start = 0; start < text.size(); start += lines.back().size())
        lines.push_back(text.mid(start, lineEnd(text, start) + 1 - start));
    return lines;
}

} // namespace

QList<Difference> differingLines(QStringView before, QStringView after)
{
    if (before == after)
        return {};
    const TextRange changed = RangeEdit::between(before, after).range;
    const qsizetype head = lineStart(before, changed.start);
    const qsizetype tail =
        std::max<qsizetype>(before.size() - lineEnd(before, changed.end()) - 1, 0);
    const Difference whole{TextRange::between(head, before.size() - tail),
                           TextRange::between(head, after.size() - tail)};
    const Tokens oldLines = linesWithBreaks(whole.before.in(before));
    const Tokens newLines = linesWithBreaks(whole.after.in(after));
    const auto runs = myersDiff(oldLines, newLines, maxChangedLines);
    if (!runs)
        return {whole};

    QList<Difference> differences;
    qsizetype oldDone = head;
    qsizetype newDone = head;
    const auto addUpTo = [&](qsizetype oldEnd, qsizetype newEnd) {
        if (oldEnd > oldDone || newEnd > newDone)
            differences.append(
                {TextRange::between(oldDone, oldEnd), TextRange::between(newDone, newEnd)});
    };
    for (const MatchingBlock &run : *runs) {
        addUpTo(oldLines[run.before].begin() - before.begin(),
                newLines[run.after].begin() - after.begin());
        oldDone = oldLines[run.before + run.length - 1].end() - before.begin();
        newDone = newLines[run.after + run.length - 1].end() - after.begin();
    }
    addUpTo(whole.before.end(), whole.after.end());
    return differences;
}

LineChanges lineChangesOf(QStringView before, QStringView after)
{
    LineChanges changes;
    int line = 0;
    qsizetype counted = 0;
    for (const auto &[old, now] : differingLines(before, after)) {
        line += int(TextRange::between(std::exchange(counted, now.start), now.start)
                        .in(after)
                        .count(u'\n'));
        if (now.length == 0) {
            changes.insert(line, LineChange::RemovedAbove);
            continue;
        }
        for (int i = int(now.in(after).chopped(1).count(u'\n')); i >= 0; --i)
            changes.insert(line + i, old.length == 0 ? LineChange::Added : LineChange::Modified);
    }
    return changes;
}

} // namespace sw
