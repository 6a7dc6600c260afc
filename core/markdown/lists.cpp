#include "core/markdown/lists.h"

#include "core/base/tr.h"

#include <QMap>

namespace sw::md {

namespace {

TextRange digitsOf(const SourceLine &line)
{
    return TextRange::between(line.itemStart, line.itemEnd - 2);
}

bool belongsToList(const SourceLine &line)
{
    return line.lists > 0 || line.kind == SourceLine::Kind::Blank;
}

/// The edits that would make each numbered item around that line follow the one before it.
QList<RangeEdit> numberingEdits(const Source &source, qsizetype index)
{
    const QList<SourceLine> &lines = source.lines();
    while (index > 0 && belongsToList(lines[index - 1]))
        --index;
    QList<RangeEdit> edits;
    QMap<int, int> latest; // By depth.
    for (; index < lines.size() && belongsToList(lines[index]); ++index) {
        const SourceLine &line = lines[index];
        if (line.item == Item::None)
            continue;
        latest.erase(latest.upperBound(line.lists), latest.end());
        if (line.item != Item::Number) {
            latest.remove(line.lists);
            continue;
        }
        const int written = digitsOf(line).in(source.text()).toInt();
        const int wanted = latest.contains(line.lists) ? latest[line.lists] + 1
                           : line.lists > 1            ? 1
                                                       : written;
        latest.insert(line.lists, wanted);
        if (wanted != written)
            edits.append({digitsOf(line), QString::number(wanted)});
    }
    return edits;
}

/// The nearest item above that is no deeper than `depth`; null if the list starts first.
const SourceLine *itemAbove(const Source &source, qsizetype index, int depth)
{
    while (--index >= 0 && belongsToList(source.lines()[index])) {
        if (const SourceLine &line = source.lines()[index];
            line.item != Item::None && line.lists <= depth)
            return &line;
    }
    return nullptr;
}

} // namespace

Change toggleList(const Source &source, TextRange selection, Item item)
{
    const auto [first, last] = linesOf(source, selection);
    QList<SourceLine> lines = source.lines().mid(first, last - first + 1);
    lines.removeIf([isSingle = first == last](const SourceLine &line) {
        return !line.isProse() || (line.kind == SourceLine::Kind::Blank && !isSingle);
    });
    const bool removes = std::ranges::all_of(lines, [item](const SourceLine &line) {
        return line.item == item || (item == Item::Task && line.isTask());
    });
    QList<RangeEdit> edits;
    for (const SourceLine &line : std::as_const(lines)) {
        const QString marker = item == Item::Number ? u"%1. "_s.arg(edits.size() + 1)
                               : item == Item::Task ? u"- [ ] "_s
                                                    : u"- "_s;
        edits.append(
            {TextRange::between(line.itemStart, line.contentStart), removes ? QString() : marker});
    }
    return renumbered(source, Change::of(source.text(), edits, selection));
}

Change indentItems(const Source &source, TextRange selection, bool outward)
{
    const QList<SourceLine> &lines = source.lines();
    auto [first, last] = linesOf(source, selection);
    const SourceLine &top = lines[first];
    const int depth = top.lists - (outward ? 1 : 0);
    const SourceLine *anchor = top.item == Item::None ? nullptr : itemAbove(source, first, depth);
    if (!anchor || anchor->lists != depth)
        return Change::of(source.text(), {}, selection);
    const QString wanted = outward ? source.between(anchor->start, anchor->itemStart).toString()
                                   : source.continuationOf(*anchor);
    const auto isWithin = [&](const SourceLine &line) {
        return line.kind == SourceLine::Kind::Blank || line.lists > top.lists
               || (line.lists == top.lists && line.item == Item::None);
    };
    while (last + 1 < lines.size() && isWithin(lines[last + 1]))
        ++last;
    const QStringView present = source.between(top.start, top.itemStart);
    QList<RangeEdit> edits;
    for (qsizetype index = first; index <= last; ++index) {
        const SourceLine &line = lines[index];
        if (line.indentStart < line.end && source.between(line.start, line.end).startsWith(present))
            edits.append({{line.start, present.size()}, wanted});
    }
    return renumbered(source, Change::of(source.text(), edits, selection));
}

Change toggleTask(const Source &source, const SourceLine &line, TextRange selection)
{
    return Change::of(source.text(),
                      {{{line.itemEnd - 3, 1}, line.item == Item::Task ? u"x"_s : u" "_s}},
                      selection);
}

QString nextItemPrefix(const Source &source, const SourceLine &line)
{
    QString prefix = source.between(line.start, line.itemEnd).toString();
    if (line.isTask())
        prefix[prefix.size() - 3] = u' ';
    if (const TextRange digits = digitsOf(line); line.item == Item::Number)
        prefix.replace(digits.start - line.start, digits.length,
                       QString::number(digits.in(source.text()).toInt() + 1));
    return prefix;
}

Change renumbered(const Source &source, const Change &change)
{
    if (!numberingEdits(source, source.indexAt(change.edit.range.start)).isEmpty())
        return change;
    const Source after(change.edit.appliedTo(source.text()));
    const QList<RangeEdit> edits = numberingEdits(after, after.indexAt(change.selection.start));
    return edits.isEmpty()
               ? change
               : change.then(source.text(), Change::of(after.text(), edits, change.selection));
}

} // namespace sw::md
