#include "core/markdown/typing.h"

#include "core/base/tr.h"
#include "core/markdown/formatting.h"
#include "core/markdown/lists.h"
#include "core/markdown/tables.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace sw::md {

namespace {

using Kind = SourceLine::Kind;

QList<Span> spansAt(const Source &source, qsizetype position, const QSet<QString> &parameters = {})
{
    const SourceLine &line = source.lineAt(position);
    return line.isProse() || line.isInTable()
               ? spansIn(source.text(), source.fieldAt(position), parameters)
               : QList<Span>();
}

qsizetype stopWithin(QStringView text, qsizetype position, Step step, bool backward)
{
    QTextBoundaryFinder finder(step == Step::Word ? QTextBoundaryFinder::Word
                                                  : QTextBoundaryFinder::Grapheme,
                               text.toString());
    finder.setPosition(position);
    do {
        position = backward ? finder.toPreviousBoundary() : finder.toNextBoundary();
    } while (step == Step::Word && position > 0 && position < text.size()
             && !finder.boundaryReasons().testFlag(QTextBoundaryFinder::StartOfItem));
    return position;
}

qsizetype stopInOtherField(const Source &source, TextRange field, bool backward)
{
    const QList<SourceLine> &lines = source.lines();
    const qsizetype own = source.indexAt(field.start);
    const qsizetype top = own < source.frontMatterLines() ? 0 : source.frontMatterLines();
    for (qsizetype index = own; index >= top && index < lines.size(); index += backward ? -1 : 1) {
        QList<TextRange> fields = source.fieldsOf(lines[index]);
        fields.removeIf([&](TextRange other) {
            return backward ? other.end() >= field.start : other.start <= field.end();
        });
        if (!fields.isEmpty())
            return backward ? fields.last().end() : fields.first().start;
    }
    return backward ? field.start : field.end();
}

/// The backticks or tildes of a fence.
TextRange marksOf(const Source &source, const SourceLine &fence)
{
    const QStringView text = fence.content().in(source.text());
    return {fence.contentStart, leadingCount(text, text.front())};
}

/// What must stay of `range`: each marker whose partner lies outside, the bars of a row that it has
/// only a part of, and each fence whose partner lies outside.
QList<TextRange> keptParts(const Source &source, TextRange range)
{
    const auto has = [range](TextRange part) { return part.length > 0 && range.contains(part); };
    const QList<SourceLine> &lines = source.lines();
    QList<TextRange> kept;
    for (const qsizetype end : {range.start, range.end()}) {
        for (const Span &span : spansAt(source, end)) {
            if (!span.isAtom() && has(span.opening()) != has(span.closing()))
                kept.append(has(span.opening()) ? span.opening() : span.closing());
        }
        const SourceLine &line = source.lineAt(end);
        const SourceLine &first = lines[line.first];
        const SourceLine &last = lines[line.last];
        const bool leavesLine = range.start < line.start || range.end() > line.end;
        if (line.isInTable()) {
            qsizetype start = first.start - 1;
            for (const SourceLine &row : lines.mid(line.first, line.last - line.first + 1)) {
                for (const TextRange field : source.fieldsOf(row, end))
                    kept.append(TextRange::between(std::exchange(start, field.end()), field.start));
            }
            kept.append(TextRange::between(start, last.end + 2));
        } else if (line.kind == Kind::Code
                   || (line.kind == Kind::Fence && leavesLine
                       && !has(TextRange::between(first.contentStart, last.end)))) {
            kept.append(TextRange::between(first.start - 1, first.end + 1));
            if (last.kind == Kind::Fence)
                kept.append(TextRange::between(last.start - 1, last.end + 1));
        } else if (line.kind == Kind::Fence && !leavesLine && last.kind == Kind::Fence
                   && line.first != line.last) {
            kept.append(marksOf(source, line));
        }
    }
    std::ranges::sort(kept, {}, &TextRange::start);
    return kept;
}

QList<RangeEdit> removalOf(const Source &source, TextRange range)
{
    QList<RangeEdit> edits;
    qsizetype start = range.start;
    for (const TextRange part : keptParts(source, range)) {
        if (const qsizetype end = std::min(part.start, range.end()); start < end)
            edits.append({TextRange::between(start, end)});
        start = std::max(start, part.end());
    }
    if (start < range.end())
        edits.append({TextRange::between(start, range.end())});
    return edits;
}

Change removePrefix(const Source &source, const SourceLine &line)
{
    const TextRange caret{line.contentStart, 0};
    if (line.kind == Kind::Heading)
        return Change::replace(TextRange::between(line.itemEnd, line.contentStart), {});
    if (line.item != Item::None && line.lists > 1)
        return indentItems(source, caret, true);
    const qsizetype start = line.indentStart < line.contentStart
                                ? line.indentStart
                                : source.text().lastIndexOf(u'>', line.indentStart - 1);
    return renumbered(source, Change::replace(TextRange::between(start, line.contentStart), {}));
}

/// Removes the break after the line `upper`, unless that would damage a table or a code block.
std::optional<Change> joinLines(const Source &source, qsizetype upper)
{
    const QList<SourceLine> &lines = source.lines();
    if (upper < 0 || upper + 1 >= lines.size() || upper + 1 == source.frontMatterLines())
        return {};
    const SourceLine &above = lines[upper];
    const SourceLine &below = lines[upper + 1];
    const auto isBlock = [](const SourceLine &line) {
        return line.isInTable() || line.kind == Kind::Fence;
    };
    if (above.kind == Kind::Fence && below.kind == Kind::Code && below.last == upper + 2
        && lines[below.last].kind == Kind::Fence && below.content().length == 0)
        return Change::replace(TextRange::between(above.contentStart, lines[below.last].end), {});
    if (above.kind == Kind::Blank) {
        if (upper > 0 && lines[upper - 1].isInTable() && below.kind != Kind::Blank)
            return {};
        return Change::of(source.text(), {{TextRange::between(above.start, below.start)}},
                          {below.contentStart, 0});
    }
    if (isBlock(above) || isBlock(below))
        return {};
    return renumbered(source,
                      Change::replace(TextRange::between(above.end, below.contentStart), {}));
}

/// The third backtick of a fence brings the closing one, or the rest of the file would be code.
/// Typing that closing fence steps over it.
std::optional<Change> typeFence(const Source &source, qsizetype caret)
{
    const SourceLine &line = source.lineAt(caret);
    const QStringView marks = line.content().in(source.text());
    const SourceLine &last = source.lines()[line.last];
    if (caret != line.end || marks.size() < 2 || leadingCount(marks, u'`') != marks.size())
        return {};
    const QString fence = marks.toString() + u'`';
    const bool isAboveEnd = last.kind == Kind::Fence && last.start == line.end + 1;
    if (line.kind == Kind::Code && isAboveEnd && last.content().in(source.text()) == fence)
        return Change::replace(TextRange::between(line.start, last.end),
                               source.between(last.start, last.end).toString());
    if (line.kind != Kind::Text && !(line.kind == Kind::Fence && isAboveEnd))
        return {};
    return Change{
        {TextRange::between(caret, last.end), "`\n" + source.continuationOf(line) + fence},
        {caret + 1, 0}};
}

Change breakProse(const Source &source, qsizetype caret, bool staysInItem)
{
    const SourceLine &line = source.lineAt(caret);
    const QList<Span> spans = spansAt(source, caret);
    QString closing;
    QString opening;
    for (auto span = spans.crbegin(); span != spans.crend(); ++span) {
        if (caret <= span->whole.start || caret >= span->whole.end())
            continue;
        if (caret <= span->content.start || caret >= span->content.end()) {
            caret = caret <= span->content.start ? span->whole.start : span->whole.end();
        } else {
            closing += span->closing().in(source.text());
            opening.prepend(span->opening().in(source.text()));
        }
    }
    // An item may be wrapped over several lines.
    const SourceLine *item = &line;
    while (item->item == Item::None && item->lists > 0 && item->kind == Kind::Text
           && (item - 1)->kind == Kind::Text && (item - 1)->lists == line.lists)
        --item;
    const bool startsItem = item->item != Item::None && !staysInItem;
    const QString prefix = startsItem ? nextItemPrefix(source, *item) : source.continuationOf(line);
    if (line.kind == Kind::Heading && caret == line.contentStart && caret < line.end)
        return Change::of(source.text(), {{{line.start, 0}, u"\n"_s}}, {caret, 0});
    // A marker beside a space is no marker.
    TextRange cut{caret, 0};
    for (; !closing.isEmpty() && source.text()[cut.start - 1] == u' '; ++cut.length)
        --cut.start;
    while (!closing.isEmpty() && source.text()[cut.end()] == u' ')
        ++cut.length;
    const Change change = Change::replace(cut, closing + u'\n' + prefix + opening);
    return item->item == Item::Number && startsItem ? renumbered(source, change) : change;
}

} // namespace

qsizetype nextStop(const Source &source, qsizetype caret, Step step, bool backward,
                   const QSet<QString> &parameters)
{
    const TextRange field = source.fieldAt(caret);
    if (backward ? caret <= field.start : caret >= field.end())
        return stopInOtherField(source, field, backward);
    const qsizetype stop =
        field.start + stopWithin(field.in(source.text()), caret - field.start, step, backward);
    for (const Span &span : spansAt(source, caret, parameters)) {
        if (span.isAtom() && span.whole.start < stop && stop < span.whole.end())
            return backward ? span.whole.start : span.whole.end();
    }
    return stop;
}

TextRange balanced(const Source &source, TextRange selection)
{
    for (const qsizetype end : {selection.start, selection.end()}) {
        const QList<Span> spans = spansAt(source, end);
        for (auto span = spans.crbegin(); span != spans.crend(); ++span) {
            const bool hasText =
                selection.start <= span->content.start && span->content.end() <= selection.end();
            if (hasText && selection != span->content && selection.length > 0)
                selection = TextRange::between(std::min(selection.start, span->whole.start),
                                               std::max(selection.end(), span->whole.end()));
        }
    }
    return selection;
}

Change type(const Source &source, TextRange selection, const QString &text)
{
    if (const auto fence = text == "`" && selection.length == 0 ? typeFence(source, selection.start)
                                                                : std::nullopt)
        return *fence;
    const SourceLine &line = source.lineAt(selection.start);
    QString typed = line.isInTable() ? cellMarkup(text) : text;
    if (line.kind == Kind::Code)
        typed.replace(u'\n', u'\n' + source.continuationOf(source.lines()[line.first]));
    // On a fence only the language can be typed. Other text gets a line outside the block.
    if (line.kind == Kind::Fence && !text.isEmpty() && selection.end() <= line.end) {
        const QString lineBreak = u'\n' + source.continuationOf(line);
        if (line.first != source.indexAt(line.start))
            return Change::replace({line.end, 0}, lineBreak + text);
        if (selection.start < marksOf(source, line).end())
            return {{{line.contentStart, 0}, text + lineBreak},
                    {line.contentStart + text.size(), 0}};
    }
    // A backslash just before the bar would escape it.
    const bool touchesBar =
        line.isInTable() && typed.endsWith(u'\\') && source.text().mid(selection.end(), 1) == "|";
    if (selection.length == 0)
        return {{selection, touchesBar ? typed + u' ' : typed},
                {selection.start + typed.size(), 0}};

    TextRange range = balanced(source, selection);
    for (const Span &span : typed.isEmpty() ? spansAt(source, range.start) : QList<Span>()) {
        if (span.content == range)
            range = balanced(source, span.whole);
    }
    // All of a text takes the markers of its first line along.
    if (range.start == line.contentStart && range.end() == source.text().size()
        && source.between(source.bodyStart(), std::max(line.start, source.bodyStart()))
               .trimmed()
               .isEmpty()
        && range.end() > line.end)
        return Change::replace(TextRange::between(line.start, range.end()), text);
    Change change = Change::of(
        source.text(), QList<RangeEdit>{{{range.start, 0}, typed}} + removalOf(source, range), {});
    change.selection = {range.start + typed.size(), 0};
    return change;
}

Change paste(const Source &source, TextRange selection, const QString &markdown)
{
    static const QRegularExpression address(uR"(\Ahttps?://\S+\z)"_s);
    const SourceLine &line = source.lineAt(selection.start);
    const bool isText =
        selection.length > 0 && selection.end() <= source.fieldAt(selection.start).end();
    if (const QString text = selection.in(source.text()).toString();
        isText && markdown.contains(address) && !text.contains("://")
        && std::ranges::none_of(
            std::array{Span::Kind::Link, Span::Kind::Image, Span::Kind::Code},
            [&](Span::Kind kind) { return spanAround(source, selection, kind).has_value(); }))
        return type(source, selection, linkMarkup(text, markdown));
    const Source pasted(markdown);
    const SourceLine &first = pasted.lines().first();
    const bool isBlock = first.first != first.last || pasted.lines().last().isInTable();
    const bool hasPrefix = first.contentStart > 0;
    if (!line.isProse() || !(isBlock || hasPrefix))
        return type(source, selection, markdown);
    const Change erased = type(source, selection, {});
    const Source rest(erased.edit.appliedTo(source.text()));
    const SourceLine &target = rest.lineAt(erased.selection.start);
    if (!isBlock && target.content().length == 0)
        return erased.then(
            source.text(),
            Change::replace(TextRange::between(target.itemStart, target.end), markdown));
    if (!isBlock && pasted.lines().size() == 1)
        return type(source, selection, markdown);
    return erased.then(source.text(),
                       insertBlock(rest, target.end, markdown, {markdown.size(), 0}));
}

QString copied(const Source &source, TextRange selection)
{
    selection = balanced(source, selection);
    const SourceLine &first = source.lineAt(selection.start);
    const SourceLine &last = source.lineAt(selection.end());
    if (first.kind == Kind::Code && last.kind == Kind::Code && first.first == last.first) {
        // Without the indentation of its list item, which pasting adds where it belongs.
        QStringList code;
        for (const SourceLine *line = &first; line <= &last; ++line) {
            const qsizetype end = std::min(line->end, selection.end());
            code.append(
                source.between(std::min(std::max(line->contentStart, selection.start), end), end)
                    .toString());
        }
        return code.join(u'\n');
    }
    if (&first != &last && first.kind != Kind::Code) {
        const bool hasWholeLine = first.isInTable() || selection.start <= first.contentStart;
        selection = TextRange::between(hasWholeLine ? first.start : selection.start,
                                       last.isInTable() ? last.end : selection.end());
    }
    QString text = selection.in(source.text()).toString();
    // A span that the selection cuts gets its other marker.
    for (const Span &span : spansAt(source, selection.start)) {
        if (span.content.start <= selection.start && selection.start < span.content.end()
            && span.whole.end() <= selection.end() && span.closing().length > 0)
            text.prepend(span.opening().in(source.text()));
    }
    for (const Span &span : spansAt(source, selection.end())) {
        if (span.content.start < selection.end() && selection.end() <= span.content.end()
            && selection.start <= span.whole.start && span.opening().length > 0)
            text.append(span.closing().in(source.text()));
    }
    return text;
}

Change indentCode(const Source &source, TextRange selection, bool outward)
{
    const QString step(4, u' ');
    if (selection.length == 0 && !outward)
        return Change::replace(selection, step);
    const auto [first, last] = linesOf(source, selection);
    QList<RangeEdit> edits;
    for (const SourceLine &line : source.lines().mid(first, last - first + 1)) {
        const qsizetype spaces =
            std::min(leadingCount(line.content().in(source.text()), u' '), step.size());
        if (line.kind == Kind::Code && line.content().length > 0)
            edits.append({{line.contentStart, outward ? spaces : 0}, outward ? QString() : step});
    }
    return Change::of(source.text(), edits, selection);
}

Change erase(const Source &source, qsizetype caret, Step step, bool backward,
             const QSet<QString> &parameters)
{
    const qsizetype index = source.indexAt(caret);
    const SourceLine &line = source.lines()[index];
    const TextRange field = source.fieldAt(caret);
    const qsizetype stop = nextStop(source, caret, step, backward, parameters);
    if (backward ? caret > field.start : caret < field.end()) {
        const TextRange range = TextRange::between(std::min(caret, stop), std::max(caret, stop));
        if (const SourceLine &last = source.lines()[line.last];
            line.kind == Kind::Fence && line.first != line.last && last.kind == Kind::Fence
            && range.start < marksOf(source, line).end()) {
            if (line.last == line.first + 1)
                return Change::replace(
                    TextRange::between(source.lines()[line.first].contentStart, last.end), {});
            return Change::moveTo(stopInOtherField(source, field, backward));
        }
        for (const Span &span : spansAt(source, caret)) {
            // Erasing a marker of emphasis or code takes its partner too.
            if (span.isStyle()
                && (span.opening().contains(range) || span.closing().contains(range)))
                return Change::of(source.text(), {{span.opening()}, {span.closing()}}, {caret, 0});
            if (span.isStyle() && span.content == range)
                return Change::replace(span.whole, {});
        }
        return Change::replace(range, {});
    }
    if (backward && line.isProse() && line.contentStart > line.start)
        return removePrefix(source, line);
    return joinLines(source, backward ? index - 1 : index).value_or(Change::moveTo(stop));
}

Change breakLine(const Source &source, TextRange selection, bool staysInItem)
{
    const SourceLine &line = source.lineAt(selection.start);
    if (line.isInTable())
        return staysInItem ? type(source, selection, u"\n"_s)
                           : goToRowBelow(source, selection.start);
    if (selection.length > 0) {
        const Change erased = type(source, selection, {});
        return erased.then(source.text(), breakLine(Source(erased.edit.appliedTo(source.text())),
                                                    erased.selection, staysInItem));
    }
    const QStringView content = line.content().in(source.text());
    if (line.kind == Kind::Fence)
        return Change::replace({line.end, 0}, u'\n' + source.continuationOf(line));
    if (!line.isProse()) {
        const QStringView before = source.between(line.start, selection.start);
        const qsizetype indent = line.contentStart - line.start + leadingCount(content, u' ');
        return Change::replace(selection, u'\n' + before.left(indent).toString());
    }
    if (content.trimmed().isEmpty() && line.contentStart > line.start && !staysInItem) {
        Change change = removePrefix(source, line);
        // Without a blank line between, what is typed next would belong to the item or the
        // quotation.
        const qsizetype index = source.indexAt(line.start);
        if (change.selection.start == line.start && line.kind != Kind::Heading && index > 0
            && source.lines()[index - 1].kind != Kind::Blank)
            return change.then(source.text(), Change::replace(change.selection, u"\n"_s));
        return change;
    }
    return breakProse(source, selection.start, staysInItem);
}

} // namespace sw::md
