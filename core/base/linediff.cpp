#include "core/base/linediff.h"

#include <QSet>

#include <dtl/dtl.hpp>

namespace sw {
namespace {

using Lines = std::vector<QStringView>;

constexpr qsizetype maxAlignmentSteps = 100'000'000;

Lines linesWithBreaks(QStringView text)
{
    Lines lines;
    for (qsizetype start = 0; start < text.size(); start += lines.back().size())
        lines.push_back(text.mid(start, lineEnd(text, start) + 1 - start));
    return lines;
}

/// The work is the length times the number of changes, and new lines are most of those.
bool isTooCostly(const Lines &before, const Lines &after)
{
    const QSet<QStringView> known(before.begin(), before.end());
    const qsizetype changes =
        std::ranges::count_if(after, [&](QStringView line) { return !known.contains(line); });
    return (changes + 1000) * qsizetype(before.size() + after.size()) > maxAlignmentSteps;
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
    if (isTooCostly(oldLines, newLines))
        return {whole};

    dtl::Diff<QStringView> diff(oldLines, newLines);
    diff.compose();
    QList<Difference> differences;
    Difference next{{head}, {head}};
    const auto finish = [&](qsizetype common) {
        if (next.before.length + next.after.length > 0)
            differences.append(next);
        next = {{next.before.end() + common}, {next.after.end() + common}};
    };
    for (const auto &[line, change] : diff.getSes().getSequence()) {
        if (change.type == dtl::SES_COMMON)
            finish(line.size());
        else
            (change.type == dtl::SES_ADD ? next.after : next.before).length += line.size();
    }
    finish(0);
    return differences;
}

} // namespace sw
