#include "core/markdown/formatting.h"

#include "core/base/tr.h"

#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace sw::md {

namespace {

QString markerFor(Span::Kind kind, QStringView content)
{
    if (kind != Span::Kind::Code)
        return kind == Span::Kind::Strong     ? u"**"_s
               : kind == Span::Kind::Emphasis ? u"*"_s
                                              : u"~~"_s;
    return backticksFor(content);
}

TextRange withoutOuterSpaces(const QString &text, TextRange range)
{
    const QStringView trimmed = range.in(text).trimmed();
    return {trimmed.isEmpty() ? range.start : trimmed.begin() - text.constData(), trimmed.size()};
}

/// The word that the caret is within; at its edge the user more likely wants to begin new text.
TextRange wordAround(const Source &source, qsizetype caret)
{
    const TextRange field = source.fieldAt(caret);
    QTextBoundaryFinder words(QTextBoundaryFinder::Word, field.in(source.text()).toString());
    words.setPosition(caret - field.start);
    if (field.length == 0 || words.isAtBoundary())
        return {caret, 0};
    const qsizetype start = words.toPreviousBoundary();
    return withoutOuterSpaces(
        source.text(),
        TextRange::between(field.start + start, field.start + words.toNextBoundary()));
}

/// Steps out of the span that is being typed. A space before its closing marker would undo it.
std::optional<Change> leaveSpan(const Source &source, qsizetype caret, const QString &marker)
{
    const TextRange field = source.fieldAt(caret);
    const QStringView before = source.between(std::min(field.start, caret), caret);
    const QStringView rest = source.between(caret, std::max(caret, field.end()));
    // A marker that opens a span, or lies within another's marker, is not the one being typed.
    const auto isOthers = [&](const Span &span) {
        return span.opening().contains({caret, 1})
               || (span.closing().contains({caret, 1}) && span.closing().start < caret);
    };
    if (!rest.startsWith(marker) || before.count(marker) % 2 == 0
        || std::ranges::any_of(spansIn(source.text(), field), isOthers))
        return {};
    if (before.endsWith(marker))
        return Change::replace({caret - marker.size(), 2 * marker.size()}, {});
    const qsizetype textEnd =
        withoutOuterSpaces(source.text(), TextRange::between(field.start, caret)).end();
    return Change::replace(TextRange::between(textEnd, caret + marker.size()),
                           marker + source.between(textEnd, caret).toString());
}

/// Spans cannot cross, so those that the range cuts are taken in, and those of its own kind
/// dissolve.
QList<RangeEdit> wrapping(const Source &source, TextRange field, TextRange range, Span::Kind kind)
{
    const QList<Span> spans = spansIn(source.text(), field);
    for (const Span &span : spans) {
        const bool overlaps = span.whole.start < range.end() && range.start < span.whole.end();
        if (overlaps && (span.kind == Span::Kind::Code || !span.content.contains(range)))
            range = TextRange::between(std::min(range.start, span.whole.start),
                                       std::max(range.end(), span.whole.end()));
    }
    QList<RangeEdit> inner;
    for (const Span &span : spans) {
        if (span.kind == kind && range.contains(span.whole))
            inner << RangeEdit{span.opening()} << RangeEdit{span.closing()};
    }
    const QStringView content = range.in(source.text());
    const QString marker = markerFor(kind, inner.isEmpty() ? content : QStringView());
    const QString pad = marker.size() > 1 && kind == Span::Kind::Code ? u" "_s : QString();
    return QList<RangeEdit>{{{range.start, 0}, marker + pad}} + inner
           + QList<RangeEdit>{{{range.end(), 0}, pad + marker}};
}

/// Takes `part` out of the span. What is left on either side keeps its markers.
QList<RangeEdit> unwrapping(const Source &source, const Span &span, TextRange part)
{
    const QString &text = source.text();
    const auto isCut = [part](const Span &inner) {
        return inner.whole.start < part.end() && part.start < inner.whole.end()
               && !part.contains(inner.whole);
    };
    if (!span.content.contains(part) || std::ranges::any_of(spansIn(text, span.content), isCut))
        part = span.content;
    const TextRange left =
        withoutOuterSpaces(text, TextRange::between(span.content.start, part.start));
    const TextRange right =
        withoutOuterSpaces(text, TextRange::between(part.end(), span.content.end()));
    return {left.length > 0 ? RangeEdit{{left.end(), 0}, span.closing().in(text).toString()}
                            : RangeEdit{span.opening()},
            right.length > 0 ? RangeEdit{{right.start, 0}, span.opening().in(text).toString()}
                             : RangeEdit{span.closing()}};
}

} // namespace

std::optional<Span> spanAround(const Source &source, TextRange selection, Span::Kind kind)
{
    std::optional<Span> found;
    for (const Span &span : spansIn(source.text(), source.fieldAt(selection.start))) {
        const bool isOutside =
            selection.length == 0
            && (selection.start == span.whole.start || selection.start == span.whole.end());
        if (span.kind == kind && span.whole.contains(selection) && !isOutside)
            found = span;
    }
    return found;
}

Change toggleSpan(const Source &source, TextRange selection, Span::Kind kind)
{
    const QString &text = source.text();
    const QString marker = markerFor(kind, {});
    if (const SourceLine &line = source.lineAt(selection.start);
        selection.length == 0 && !line.isProse() && !line.isInTable())
        return Change::moveTo(selection.start);
    if (const auto left =
            selection.length == 0 ? leaveSpan(source, selection.start, marker) : std::nullopt)
        return *left;
    const TextRange wanted = selection.length > 0 ? selection : wordAround(source, selection.start);
    if (wanted.length == 0 && !spanAround(source, selection, kind))
        return {{selection, marker + marker}, {selection.start + marker.size(), 0}};

    QList<RangeEdit> additions;
    QList<RangeEdit> removals;
    const auto [first, last] = linesOf(source, wanted);
    for (const SourceLine &line : source.lines().mid(first, last - first + 1)) {
        for (const TextRange field :
             line.isProse() || line.isInTable() ? source.fieldsOf(line) : QList<TextRange>()) {
            const TextRange common = TextRange::between(std::max(field.start, wanted.start),
                                                        std::min(field.end(), wanted.end()));
            if (common.length < 0)
                continue;
            const TextRange part = withoutOuterSpaces(text, common);
            if (const std::optional<Span> span = spanAround(source, part, kind))
                removals += unwrapping(source, *span, selection.length > 0 ? part : span->content);
            else if (part.length > 0)
                additions += wrapping(source, field, part, kind);
        }
    }
    Change change = Change::of(text, additions.isEmpty() ? removals : additions,
                               withoutOuterSpaces(text, selection));
    // The selection stays within the markers, so that the command undoes itself.
    if (!additions.isEmpty() && selection.length > 0
        && additions.last().range.start == withoutOuterSpaces(text, selection).end())
        change.selection.length -= additions.last().replacement.size();
    return change;
}

Change setHeading(const Source &source, TextRange selection, int level)
{
    const auto [first, last] = linesOf(source, selection);
    QList<RangeEdit> edits;
    for (const SourceLine &line : source.lines().mid(first, last - first + 1)) {
        if (line.isProse() && (line.kind != SourceLine::Kind::Blank || first == last))
            edits.append({TextRange::between(line.itemStart, line.contentStart),
                          level == 0 ? QString() : QString(level, u'#') + u' '});
    }
    return Change::of(source.text(), edits, selection);
}

Change toggleQuote(const Source &source, TextRange selection)
{
    const QList<SourceLine> &lines = source.lines();
    const auto [first, last] = linesOf(source, selection);
    const bool removes = lines[first].quotes > 0;
    QList<RangeEdit> edits;
    for (qsizetype index = std::max(lines[first].first, source.frontMatterLines());
         index <= lines[last].last; ++index) {
        const SourceLine &line = lines[index];
        if (!removes)
            edits.append(
                {{line.start, 0}, line.start == line.end && first != last ? u">"_s : u"> "_s});
        else if (line.quotes > 0)
            edits.append({TextRange::between(source.text().lastIndexOf(u'>', line.indentStart - 1),
                                             line.indentStart)});
    }
    return Change::of(source.text(), edits, selection);
}

Change setCodeBlock(const Source &source, TextRange selection, const QString &language)
{
    const QList<SourceLine> &lines = source.lines();
    const auto [first, last] = linesOf(source, selection);
    if (lines[first].kind == SourceLine::Kind::Code
        || lines[first].kind == SourceLine::Kind::Fence) {
        const SourceLine &opening = lines[lines[first].first];
        const QStringView fence = opening.content().in(source.text());
        const qsizetype start = opening.contentStart + leadingCount(fence, fence.front());
        return Change::of(source.text(), {{TextRange::between(start, opening.end), language}},
                          selection);
    }
    if (selection.length == 0)
        return insertBlock(source, selection.start, u"```%1\n\n```"_s.arg(language),
                           {4 + language.size(), 0});
    const SourceLine &top = lines[lines[first].first];
    const TextRange block = TextRange::between(top.start, lines[lines[last].last].end);
    const QString code = block.in(source.text()).toString();
    // Within a list item or a quotation, the fences stay in it.
    const QString fence =
        (top.item == Item::None ? source.continuationOf(top)
                                : source.between(top.start, top.itemStart).toString())
        + backticksFor(code, 3);
    const QString opening = fence + language + u'\n';
    return {{block, opening + code + u'\n' + fence}, {block.start + opening.size(), block.length}};
}

Change insertBlock(const Source &source, qsizetype caret, const QString &block, TextRange selected)
{
    const QList<SourceLine> &lines = source.lines();
    const qsizetype index = std::max(source.lineAt(caret).last, source.frontMatterLines() - 1);
    const SourceLine &line = lines[index];
    const auto isBlank = [&](qsizetype other) {
        return lines[other].kind == SourceLine::Kind::Blank;
    };
    QString lead = u"\n\n"_s;
    if (isBlank(index))
        lead = index == 0 || isBlank(index - 1) ? QString() : u"\n"_s;
    // There must be a line after it for the caret to go to.
    QString tail = index + 1 == lines.size() ? u"\n\n"_s : isBlank(index + 1) ? QString() : u"\n"_s;
    if (index + 2 == lines.size() && isBlank(index + 1))
        tail = u'\n';
    const QString lineBreak = u'\n' + source.continuationOf(line);
    const auto nested = [&](QString text) { return text.replace(u'\n', lineBreak); };
    static const QRegularExpression trailingSpace(uR"([ \t]+(?=\n))"_s);
    lead = nested(lead).remove(trailingSpace);
    return {{{line.end, 0}, lead + nested(block) + tail},
            {line.end + lead.size() + nested(block.first(selected.start)).size(), selected.length}};
}

} // namespace sw::md
