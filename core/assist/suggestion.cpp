#include "core/assist/suggestion.h"

#include "core/base/linediff.h"
#include "core/base/tr.h"

namespace sw {

QList<Suggestion> Suggestion::between(const SkillTexts &before, const SkillTexts &after)
{
    QStringList names = QStringList(mainFileName) + after.keys();
    names.removeDuplicates();
    QList<Suggestion> suggestions;
    for (const QString &name : std::as_const(names)) {
        const QString &text = after[name];
        if (!before.contains(name)) {
            suggestions.append({name, {}, {{}, text}});
            continue;
        }
        const QString &base = before[name];
        QList<Difference> joined;
        for (const Difference &each : differingLines(base, text)) {
            // Blank lines match by chance, and would cut one rewrite into pieces.
            if (joined.isEmpty()
                || (!name.endsWith(".json")
                    && !TextRange::between(joined.last().before.end(), each.before.start)
                            .in(base)
                            .trimmed()
                            .isEmpty()))
                joined.append(each);
            else
                joined.last() = {TextRange::between(joined.last().before.start, each.before.end()),
                                 TextRange::between(joined.last().after.start, each.after.end())};
        }
        for (const Difference &each : std::as_const(joined))
            suggestions.append({name, base, {each.before, each.after.in(text).toString()}});
    }
    return suggestions;
}

Result<RangeEdit> Suggestion::rebasedOn(const QString &text) const
{
    RangeEdit moved = edit;
    for (const Difference &each : differingLines(base.value_or(QString()), text)) {
        if (each.before.end() <= edit.range.start
            && (each.before.length > 0 || edit.range.length > 0
                || each.before.start < edit.range.start))
            moved.range.start += each.after.length - each.before.length;
        else if (each.before.start < edit.range.end() || each.before.start == edit.range.start)
            return fail(Tr::tr("Those lines have changed since this was proposed."));
    }
    return moved;
}

} // namespace sw
