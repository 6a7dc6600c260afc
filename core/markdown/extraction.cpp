#include "core/markdown/extraction.h"

#include "core/base/tr.h"
#include "core/markdown/headings.h"
#include "core/markdown/spans.h"
#include "core/markdown/typing.h"
#include "core/skill/fieldedits.h"
#include "core/skill/skillreader.h"

namespace sw::md {

Result<Extraction> extractParameter(const Skill &skill, TextRange selection, const QString &name,
                                    const QString &value)
{
    if (name.isEmpty() || name.contains(u'{') || name.contains(u'}'))
        return fail(Tr::tr("Give the parameter a name, without braces."));
    if (skill.parameter(name))
        return fail(Tr::tr("The skill has a parameter “%1” already.").arg(name));
    const QString placeholder = u'{' + name + u'}';
    const Change change = type(Source(skill.text), selection, placeholder);
    const Skill edited = parseSkill(change.edit.appliedTo(skill.text), skill.path);
    if (!edited.instructions.contains(placeholder))
        return fail(Tr::tr("A parameter can stand only in the instructions."));
    const Result<QString> declared =
        value.isEmpty() ? withField(edited, {"parameters", name, "type"}, "string")
                        : withField(edited, {"parameters", name, "default"}, value);
    return declared.map([&](const QString &text) {
        // The declaration comes before or after the instructions.
        const bool isDeclaredBefore =
            RangeEdit::between(edited.text, text).range.start < change.selection.start;
        return Extraction{text, change.selection.start
                                    + (isDeclaredBefore ? text.size() - edited.text.size() : 0)};
    });
}

Result<Passage> Passage::of(const Source &source, TextRange selection,
                            const QList<Parameter> &parameters)
{
    if (selection.in(source.text()).trimmed().isEmpty() || selection.start < source.bodyStart())
        return fail(Tr::tr("First select the text that should move."));
    const QList<SourceLine> &lines = source.lines();
    auto [firstIndex, lastIndex] = linesOf(source, selection);
    while (firstIndex < lastIndex && lines[firstIndex].kind == SourceLine::Kind::Blank)
        ++firstIndex;
    while (lastIndex > firstIndex && lines[lastIndex].kind == SourceLine::Kind::Blank)
        --lastIndex;
    const SourceLine &first = lines[lines[firstIndex].first];
    const SourceLine &last = lines[lines[lastIndex].last];
    for (const qsizetype end : {selection.start, selection.end()}) {
        for (const Span &span : spansIn(source.text(), source.fieldAt(end))) {
            if (span.whole.start < end
                && end < span.whole.end()) // Or each file would get one marker.
                selection = TextRange::between(std::min(selection.start, span.whole.start),
                                               std::max(selection.end(), span.whole.end()));
        }
    }
    Passage passage{TextRange::between(
        first.isProse() && selection.start > first.contentStart ? selection.start : first.start,
        last.isProse() ? std::min(selection.end(), last.end) : last.end)};
    passage.text = passage.range.in(source.text()).toString() + u'\n';
    for (const Parameter &parameter : parameters) {
        if (passage.text.contains(u'{' + parameter.name + u'}'))
            return fail(
                Tr::tr(
                    "The selection holds the parameter “%1”, which a reference file cannot have.")
                    .arg(parameter.name));
    }
    for (const Heading &heading : headingsOf(source)) {
        if (heading.line <= firstIndex)
            passage.title = heading.title;
    }
    if (first.kind == SourceLine::Kind::Heading && passage.range.start == first.start
        && passage.range.end() > first.end)
        passage.heading = source.between(first.start, first.end).toString();
    return passage;
}

Change Passage::replacedBy(const QString &link) const
{
    return Change::replace(range, heading.isEmpty() ? link : heading + "\n\n" + link);
}

} // namespace sw::md
