#include "core/markdown/change.h"

namespace sw::md {

Change Change::of(const QString &text, QList<RangeEdit> edits, TextRange selection)
{
    if (edits.isEmpty())
        return {{{selection.start, 0}}, selection};
    std::ranges::stable_sort(edits, {}, [](const RangeEdit &edit) { return edit.range.start; });
    const auto followed = [&](qsizetype position) {
        qsizetype moved = position;
        for (const auto &[range, replacement] : std::as_const(edits)) {
            if (range.start <= position)
                moved += replacement.size() - (std::min(range.end(), position) - range.start);
        }
        return moved;
    };
    const TextRange after =
        TextRange::between(followed(selection.start), followed(selection.end()));
    const TextRange covered =
        TextRange::between(edits.first().range.start, edits.last().range.end());
    for (RangeEdit &edit : edits)
        edit.range.start -= covered.start;
    return {{covered, withEdits(covered.in(text), edits)}, after};
}

Change Change::then(const QString &text, const Change &next) const
{
    return {RangeEdit::between(text, next.edit.appliedTo(edit.appliedTo(text))), next.selection};
}

std::pair<qsizetype, qsizetype> linesOf(const Source &source, TextRange selection)
{
    const qsizetype first = source.indexAt(selection.start);
    const qsizetype last = source.indexAt(selection.end());
    return {first,
            last > first && selection.end() <= source.lines()[last].contentStart ? last - 1 : last};
}

} // namespace sw::md
