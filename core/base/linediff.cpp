#include "core/base/linediff.h"

#include <optional>
#include <vector>

namespace sw {
namespace {

using Lines = std::vector<QStringView>;

constexpr int maxChangedLines = 1000;

Lines linesWithBreaks(QStringView text)
{
    Lines lines;
    for (qsizetype start = 0; start < text.size(); start += lines.back().size())
        lines.push_back(text.mid(start, lineEnd(text, start) + 1 - start));
    return lines;
}

struct Run
{
    int before = 0;
    int after = 0;
    int length = 0;
};

/// The runs of lines that both have, last first, by Myers's algorithm. The diff libraries that
/// Debian packages cannot be told when to give up.
std::optional<QList<Run>> commonRuns(const Lines &before, const Lines &after)
{
    // reach[d][i] is how far into `before` d changes lead, on the diagonal 2i - d.
    std::vector<std::vector<int>> reach;
    const auto addsLine = [&](int d, int i) {
        return i == 0 || (i < d && reach[d - 1][i - 1] < reach[d - 1][i]);
    };
    const auto startOf = [&](int d, int i) {
        return d == 0 ? 0 : (addsLine(d, i) ? reach[d - 1][i] : reach[d - 1][i - 1] + 1);
    };
    for (int d = 0; d <= maxChangedLines; ++d) {
        reach.emplace_back();
        for (int i = 0; i <= d; ++i) {
            int x = startOf(d, i);
            const int diagonal = 2 * i - d;
            while (x < std::ssize(before) && x - diagonal < std::ssize(after)
                   && before[x] == after[x - diagonal])
                ++x;
            reach.back().push_back(x);
            if (x != std::ssize(before) || x - diagonal != std::ssize(after))
                continue;
            QList<Run> runs;
            for (; d >= 0; i -= d > 0 && addsLine(d, i) ? 0 : 1, --d)
                runs.append(
                    {startOf(d, i), startOf(d, i) - (2 * i - d), reach[d][i] - startOf(d, i)});
            return runs;
        }
    }
    return {};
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
    const Lines oldLines = linesWithBreaks(whole.before.in(before));
    const Lines newLines = linesWithBreaks(whole.after.in(after));
    const std::optional<QList<Run>> runs = commonRuns(oldLines, newLines);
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
    for (auto run = runs->crbegin(); run != runs->crend(); ++run) {
        if (run->length == 0)
            continue;
        addUpTo(oldLines[run->before].begin() - before.begin(),
                newLines[run->after].begin() - after.begin());
        oldDone = oldLines[run->before + run->length - 1].end() - before.begin();
        newDone = newLines[run->after + run->length - 1].end() - after.begin();
    }
    addUpTo(whole.before.end(), whole.after.end());
    return differences;
}

} // namespace sw
