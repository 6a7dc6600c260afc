#include "core/skill/standardform.h"

#include "core/base/tr.h"
#include "core/base/yamledit.h"
#include "core/skill/fieldedits.h"
#include "core/skill/frontmatter.h"
#include "core/skill/parametertable.h"
#include "core/skill/sections.h"
#include "core/skill/skillreader.h"
#include "core/skill/yamlfieldedits.h"

namespace sw {
namespace {

const QStringList metadataFields = {"version", "author", "updated", "tags"};

/// The lines of a sectioned skill that no field holds, under their headings.
QString notesIn(const Skill &skill)
{
    const QList<Line> lines = splitLines(skill.text, skill.body);
    const Sections sections = findSections(lines).value();
    const auto &parts = sections.parts;
    QList<RangeEdit> taken = {{{0, skill.body.start}}};
    const auto take = [&](TextRange range) {
        taken.append({TextRange::between(lineStart(skill.text, range.start),
                                         lineEnd(skill.text, range.end()) + 1)});
    };
    // A section that the front matter overrides feeds no field, so it stays in the notes.
    const auto isFromSections = [&](QStringView field) {
        return nodeOfField(skill.yaml, field).isNull();
    };
    take(sections.name);
    for (auto part = parts.cbegin(); part != parts.cend(); ++part) {
        if (part.key() != Section::Capabilities && part.key() != Section::UseCases)
            take({part->heading.offset});
        if ((part.key() == Section::Description && isFromSections(u"description"))
            || part.key() == Section::Prompt)
            take(part->content(skill.text));
    }
    if (const ParameterTable table = findParameterTable(parts[Section::Parameters].lines);
        table.header && table.isAllRead() && isFromSections(u"parameters"))
        take(TextRange::between(table.header->line.offset, table.end));
    for (const ExampleText &example : findExamples(skill.text, parts[Section::Examples].lines)) {
        for (const std::optional<TextRange> &range :
             {example.title, example.input, example.output}) {
            if (range && isFromSections(u"examples"))
                take(*range);
        }
    }
    for (const QString &field : metadataFields) {
        if (const auto range = findMetadata(parts[Section::Metadata].lines, field);
            range && isFromSections(field))
            take(*range);
    }
    return trimBlankLines(withEdits(skill.text, taken));
}

YamlNode mappingOf(const Skill &skill, const FieldPath &item, const QStringList &attributes)
{
    YamlNode mapping;
    for (const QString &attribute : attributes) {
        const QJsonValue value = fieldValue(skill, item + FieldPath{attribute});
        if (!value.isNull() && (attribute != "required" || value.toBool()))
            mapping.child(attribute).assign(YamlNode::fromJson(value));
    }
    return mapping;
}

/// The fields from the sections, as a mapping for `metadata.skillwright`.
YamlNode sectionFields(const Skill &skill)
{
    YamlNode own = mappingOf(skill, {}, QStringList("title") + metadataFields);
    for (const QString &name : itemNames(skill, "parameters")) {
        own.child("parameters")
            .child(name)
            .assign(mappingOf(skill, {"parameters", name},
                              {"type", "description", "required", "default"}));
    }
    YamlNode examples{YamlNode::Kind::Sequence};
    for (const QString &number : itemNames(skill, "examples"))
        examples.children.append(
            mappingOf(skill, {"examples", number}, {"title", "input", "output"}));
    if (!examples.children.isEmpty())
        own.child("examples").assign(examples);
    return own;
}

/// For a skill without a description: its first line of prose best says what it does.
QString guessDescription(const Skill &skill)
{
    constexpr qsizetype maxLength = 300;
    for (const Line &line : splitLines(skill.instructions)) {
        if (!line.isBlank() && line.text.trimmed().front().isLetter())
            return firstCodePoints(line.text.trimmed(), maxLength);
    }
    return skill.displayName();
}

void moveForeignKeysToMetadata(YamlNode &root)
{
    const QList<YamlNode> fields = root.children; // A copy, since the loop changes `root`.
    for (const YamlNode &field : fields) {
        YamlNode moved = field;
        moved.line = 0;
        const bool isForeign = !findField({field.key})
                               || (placesOfField(field.key).size() == 1
                                   && placesOfField(field.key).first().size() > 1);
        if (isForeign && !field.isNull() && root["metadata"][field.key].isNull()
            && setNode(root, {"metadata", field.key}, moved))
            root.removeChild(field.key);
    }
}

Result<YamlNode> standardYaml(const Skill &skill, const QString &name)
{
    YamlNode root = skill.yaml;
    if (skill.isYamlFile())
        root.removeChild("instructions");
    if (!root["skill_name"].isNull()) {
        root.removeChild("name");
        root.child("skill_name").key = "name";
    }
    root.child("name").assign(YamlNode::fromJson(name));
    root.child("description")
        .assign(YamlNode::fromJson(skill.description.isEmpty() ? guessDescription(skill)
                                                               : skill.description));

    YamlNode fromSections = skill.hasSections ? sectionFields(skill) : YamlNode();
    const QString notes = (skill.isYamlFile() ? QString() : preambleOf(skill.text)) + u'\n'
                          + (skill.hasSections ? notesIn(skill) : QString());
    if (!notes.trimmed().isEmpty()) {
        const QString all = root.at({"metadata", "skillwright", "notes"}).text + u'\n' + notes;
        fromSections.child("notes").assign(YamlNode::fromJson(trimBlankLines(all)));
    }
    for (const YamlNode &field : fromSections.children) {
        if (field.key != "notes" && !nodeOfField(skill.yaml, field.key).isNull())
            continue;
        if (const Result<> set = setNode(root, {"metadata", "skillwright", field.key}, field); !set)
            return fail(set.error());
    }
    // No client reads a YAML file, so its other keys can go where the specification allows them.
    if (skill.isYamlFile())
        moveForeignKeysToMetadata(root);
    useBlockStyle(root);
    return withOwnFieldsMoved(root);
}

} // namespace

Result<QString> standardText(const Skill &skill, const QString &name)
{
    if (const Diagnostic *error = skill.firstError())
        return fail(repairFirst(*error));
    const Result<QString> yaml = standardYaml(skill, name).and_then([&](const YamlNode &wanted) {
        return rearrangeYaml(skill.yamlText().toString(), skill.yaml, wanted);
    });
    if (!yaml)
        return yaml;
    // A YAML file may have document markers of its own.
    QStringList lines = yaml->trimmed().split(u'\n');
    lines.removeIf([](const QString &line) { return line == "---" || line == "..."; });
    const QString text = "---\n" + lines.join(u'\n') + "\n---\n\n" + skill.instructions + u'\n';

    const Skill standard = parseSkill(text, u'/' + name + "/SKILL.md");
    if (standard.form != SkillForm::Standard || standard.instructions != skill.instructions
        || standard.parameters != skill.parameters)
        return fail(
            Tr::tr("The standard form would not make the same prompt, so nothing was changed."));
    return text;
}

Result<YamlNode> withOwnFieldsMoved(const YamlNode &root)
{
    YamlNode moved = root;
    for (const YamlNode &node : root.children) {
        const QList<QStringList> places = placesOfField(node.key);
        // If both places have a value, only the author can choose.
        if (places.size() < 2 || node.key == "name" || !root.at(places.first()).isNull())
            continue;
        YamlNode field = root[node.key];
        field.line = 0;
        if (node.key == "version" && field.isScalar())
            field.style = YamlNode::Style::Synthetic; // Quoted if it looks like a number.
        moved.removeChild(node.key);
        if (const Result<> set = setNode(moved, places.first(), field); !set)
            return fail(set.error());
    }
    return moved;
}

void useBlockStyle(YamlNode &node)
{
    if (node.style == YamlNode::Style::Flow && !node.children.isEmpty())
        node.style = YamlNode::Style::Block;
    std::ranges::for_each(node.children, useBlockStyle);
}

} // namespace sw
