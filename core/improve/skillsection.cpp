#include "core/improve/skillsection.h"

#include "core/base/tokens.h"
#include "core/markdown/headings.h"
#include "core/markdown/source.h"

namespace sw {

QList<SkillSection> sectionsOfInstructions(const Skill &skill)
{
    const QList<md::Heading> headings =
        skill.isYamlFile() ? QList<md::Heading>() : md::headingsOf(md::Source(skill.text));
    QList<SkillSection> sections;
    for (qsizetype i = 0; i < headings.size(); ++i) {
        const TextRange range = TextRange::between(
            headings[i].section.start,
            i + 1 < headings.size() ? headings[i + 1].section.start : skill.text.size());
        const QString text = range.in(skill.text).trimmed().toString();
        const QString ownText = text.section(u'\n', 1).trimmed();
        // In the sectioned form, other headings declare parameters and the like.
        if (!ownText.isEmpty() && (!skill.hasSections || skill.instructions.contains(text)))
            sections.append({headings[i].title, int(headings[i].line) + 1, range,
                             estimateTokens(text), Skill::contentHashOf(text)});
    }
    return sections;
}

} // namespace sw
