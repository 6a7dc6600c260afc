#include "core/markdown/headings.h"

#include "core/base/tr.h"
#include "core/markdown/spans.h"

#include <QRegularExpression>

namespace sw::md {

QList<Heading> headingsOf(const Source &source)
{
    QList<Heading> headings;
    QList<qsizetype> open;
    for (qsizetype index = 0; index < source.lines().size(); ++index) {
        const SourceLine &line = source.lines()[index];
        if (line.kind == SourceLine::Kind::Heading && line.quotes + line.lists == 0) {
            open.removeIf([&](qsizetype each) { return headings[each].level >= line.level; });
            open.append(headings.size());
            headings.append(
                {plainText(line.content().in(source.text())), line.level, index, {line.start, 0}});
        }
        if (line.kind == SourceLine::Kind::Blank && line.quotes == 0)
            continue;
        for (const qsizetype each : std::as_const(open))
            headings[each].section.length = line.end - headings[each].section.start;
    }
    return headings;
}

qsizetype siblingOf(const QList<Heading> &headings, qsizetype index, bool isBefore)
{
    const qsizetype step = isBefore ? -1 : 1;
    for (qsizetype other = index + step; other >= 0 && other < headings.size(); other += step) {
        if (headings[other].level <= headings[index].level)
            return headings[other].level == headings[index].level ? other : -1;
    }
    return -1;
}

Result<Change> moveSection(const Source &source, const Heading &moved, const Heading &target)
{
    const bool goesUp = target.section.start < moved.section.start;
    const TextRange upper = goesUp ? target.section : moved.section;
    const TextRange lower = goesUp ? moved.section : target.section;
    static const QRegularExpression opening(uR"(^<[\w-]+(?: [^<>\n]*[^/])?>$)"_s,
                                            QRegularExpression::MultilineOption);
    static const QRegularExpression closing(uR"(^</[\w-]+>$)"_s,
                                            QRegularExpression::MultilineOption);
    if (lower.start < upper.end())
        return fail(Tr::tr("A section cannot move into itself."));
    if (const QStringView text = moved.section.in(source.text());
        source.lineAt(lower.end()).kind == SourceLine::Kind::Code
        || text.count(opening) != text.count(closing))
        return fail(
            Tr::tr("That would tear apart a pair of tags, or move a code block that has no end."));
    // The blank lines beside the moved section stay between it and its new neighbour.
    const QStringView between = source.between(upper.end(), lower.start);
    const QStringView others = between.trimmed();
    qsizetype cut = upper.end();
    if (goesUp && !others.isEmpty())
        cut = source.lineAt(others.end() - source.text().constData()).end;
    qsizetype resume = lower.start;
    if (!goesUp && !others.isEmpty())
        resume = source.lineAt(others.begin() - source.text().constData()).start;
    const QString first =
        source.between(resume, lower.end()).toString() + source.between(cut, resume).toString();
    return Change{{TextRange::between(upper.start, lower.end()),
                   first + source.between(upper.start, cut).toString()},
                  {upper.start + (goesUp ? 0 : first.size()) + moved.level + 1, 0}};
}

std::optional<Heading> headingForAnchor(const Source &source, const QString &anchor)
{
    static const QRegularExpression dropped(uR"([^\w -])"_s,
                                            QRegularExpression::UseUnicodePropertiesOption);
    for (const Heading &heading : headingsOf(source)) {
        if (heading.title.toLower().remove(dropped).replace(u' ', u'-') == anchor.toLower())
            return heading;
    }
    return {};
}

} // namespace sw::md
