#include "core/improve/skillsection.h"

#include "core/base/tokens.h"
#include "core/markdown/headings.h"
#include "core/markdown/source.h"

namespace sw {

QList<SkillSection> sectionsOfInstructions(const Skill &skill)
{
    // In the sectioned form other headings declare parameters and the like, and the instructions
    // may be fenced.
    const qsizetype offset = skill.hasSections ? skill.text.indexOf(skill.instructions) : 0;
    if (offset < 0 || skill.isYamlFile())
        return {};
    const QString &scope = skill.hasSections ? skill.instructions : skill.text;
    const int firstLine = lineNumberAt(skill.text, offset);
    const QList<md::Heading> headings = md::headingsOf(md::Source(scope));
    QList<SkillSection> sections;
    for (qsizetype i = 0; i < headings.size(); ++i) {
        const TextRange range = TextRange::between(
            headings[i].section.start,
            i + 1 < headings.size() ? headings[i + 1].section.start : scope.size());
        const QString text = range.in(scope).trimmed().toString();
        if (!text.section(u'\n', 1).trimmed().isEmpty())
            sections.append({headings[i].title,
                             firstLine + int(headings[i].line),
                             {offset + range.start, range.length},
                             estimateTokens(text),
                             Skill::contentHashOf(text)});
    }
    return sections;
}

} // namespace sw
