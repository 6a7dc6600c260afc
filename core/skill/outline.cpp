#include "core/skill/outline.h"

#include "core/skill/parameterreader.h"
#include "core/skill/parametertable.h"
#include "core/skill/sections.h"

namespace sw {
namespace {

void addKeys(QList<OutlineEntry> &outline, const YamlNode &mapping, int depth)
{
    if (!mapping.isMapping())
        return;
    for (const YamlNode &node : mapping.children) {
        if (node.key == "skillwright") {
            addKeys(outline, node, depth);
            continue;
        }
        outline.append({node.key, node.line, depth, true});
        if (node.key == "metadata" || node.key == "parameters")
            addKeys(outline, node, depth + 1);
    }
}

int lineInSections(const Skill &skill, const FieldPath &path)
{
    const QList<Line> lines = splitLines(skill.text, skill.body);
    const Sections sections = findSections(lines).value();
    if (path.first() == "instructions" || path.first() == "description") {
        const SectionText section =
            sections.parts[path.first() == "description" ? Section::Description : Section::Prompt];
        return lineNumberAt(skill.text,
                            withoutFences(skill.text, section.content(skill.text)).start);
    }
    if (path.first() != "parameters")
        return sections.titleLine.number;
    const ParameterTable table = findParameterTable(sections.parts[Section::Parameters].lines);
    const auto row = std::ranges::find(table.rows, path.value(1), [&](const TableRow &each) {
        return each.text(table.columns.name);
    });
    return (row == table.rows.end() ? sections.parts[Section::Parameters].heading : row->line)
        .number;
}

} // namespace

QList<OutlineEntry> outlineOf(const Skill &skill)
{
    constexpr int maxLevel = 6;
    QList<OutlineEntry> outline;
    addKeys(outline, skill.yaml, 0);
    FenceTracker fence;
    for (const Line &line : splitLines(skill.text, skill.body)) {
        const auto level = int(leadingCount(line.text, u'#'));
        if (!fence.advance(line.text) && level > 0 && level <= maxLevel
            && line.text.mid(level).startsWith(u' '))
            outline.append({line.text.sliced(level).trimmed().toString(), line.number, level - 1});
    }
    return outline;
}

int lineOfField(const Skill &skill, const FieldPath &path)
{
    const YamlNode *node = &nodeOfField(skill.yaml, path.first());
    if (path.first() == "instructions" && skill.isYamlFile())
        return node->line + (node->isPlain() ? 0 : 1);
    if (node->isNull() || path.first() == "instructions") {
        if (skill.hasSections)
            return lineInSections(skill, path);
        return path.first() == "instructions"
                   ? lineNumberAt(skill.text, trimBlankLines(skill.text, skill.body).start)
                   : 1;
    }
    if (isObjectSchema(*node) && path.size() > 1)
        node = &(*node)["properties"];
    for (const QString &step : path.sliced(1)) {
        const auto child = std::ranges::find_if(node->children, [&](const YamlNode &each) {
            return (node->isSequence() ? each["name"].text : each.key) == step;
        });
        if (child != node->children.end())
            node = &*child;
    }
    return std::max(node->line, 1);
}

} // namespace sw
