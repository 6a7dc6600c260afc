#include "tests/support/promises.h"

#include "core/base/markdown.h"
#include "core/base/simpleyaml.h"
#include "core/base/tr.h"
#include "core/base/yaml.h"
#include "core/lint/review.h"
#include "core/skill/completion.h"
#include "core/skill/fieldedits.h"
#include "core/skill/outline.h"
#include "core/skill/skillreader.h"
#include "core/skill/standardform.h"

namespace sw::test {
namespace {

bool isSameTree(const YamlNode &left, const YamlNode &right)
{
    return left.kind == right.kind && left.style == right.style && left.key == right.key
           && left.text == right.text && left.line == right.line && left.range == right.range
           && left.head == right.head && left.afterHead == right.afterHead
           && std::ranges::equal(left.children, right.children, isSameTree);
}

bool bothYamlReadersAgree(const QString &yaml)
{
    const std::optional<YamlNode> simple = readSimpleYaml(yaml, 1);
    // The comment sends it to yaml-cpp.
    const Result<YamlNode> full = simple ? parseStrictYaml(yaml + "\n# end") : YamlNode();
    return !simple || (full && isSameTree(*simple, *full));
}

bool keepsMeaning(const Skill &before, const FixResult &fixed)
{
    const Skill after = parseSkill(fixed.text, before.path);
    if (before.firstError() || fixed.codes.contains("invisible-text"))
        return true;
    const bool regainsText =
        fixed.codes.contains("key-case")
        || std::ranges::count(before.diagnostics, "cut-at-hash", &Diagnostic::code) > 0;
    return !after.firstError() && after.instructions == before.instructions
           && after.tags == before.tags && after.version == before.version
           && after.requirements == before.requirements
           && (regainsText
               || (after.description == before.description
                   && after.parameters == before.parameters));
}

} // namespace

QString brokenPromiseOfReading(const QByteArray &bytes, const QString &path)
{
    const Result<TextFile> file = TextFile::decode(bytes);
    if (!file)
        return {};
    if (file->encode(file->text()) != bytes)
        return "saving changed a byte";

    const Skill skill = parseSkill(file->text(), path);
    if (skill.yamlRange && !bothYamlReadersAgree(skill.yamlRange->in(skill.text).toString()))
        return "the two YAML readers disagree";
    const Review review = reviewSkill(skill, *file);
    for (const Finding &finding : review.findingsFor("spec") + review.findingsFor("claude-code")) {
        if (finding.range.start < 0 || finding.range.length < 0
            || finding.range.end() > skill.text.size())
            return "the range of " + finding.code + " lies outside the text";
        if (finding.fix)
            std::ignore = finding.fix->text(skill);
    }
    if (const FixResult fixed = withSafeFixes(*file, path, "spec"); !keepsMeaning(skill, fixed))
        return "a safe fix changed the skill: " + fixed.text;
    std::ignore = parseMarkdown(skill.instructions);
    std::ignore = standardText(skill, "demo");
    outlineOf(skill);
    completionsAfter(QStringView(skill.text).first(skill.text.size() / 2), skill);
    return {};
}

QString brokenPromiseOfEditing(const Skill &skill, const FieldPath &path, const QString &value,
                               bool mayRefuse)
{
    const Result<QString> text = withField(skill, path, value);
    if (!text)
        return mayRefuse ? QString() : "refused: " + text.error().message;
    const Skill edited = parseSkill(*text, skill.path);
    if (formatValue(fieldValue(edited, path)) != value)
        return "it reads back as " + formatValue(fieldValue(edited, path)) + " from " + *text;

    // A new field is inserted in one piece, and an old one changes within its own lines.
    const TextRange changed = RangeEdit::between(skill.text, *text).range;
    const YamlNode &node = nodeOfField(skill.yaml, path.first());
    const bool wasNull = node.isNull() && changed.in(skill.text) == u"~";
    if (mayRefuse || skill.hasSections || changed.length == 0 || wasNull)
        return {};
    TextRange field = skill.body;
    if (node.line > 0)
        field = TextRange::between(skill.yamlRange->start + node.afterHead,
                                   lineEnd(skill.text, skill.rangeOf(node).end()));
    const bool isWithin = (node.line > 0 || path.first() == "instructions")
                          && changed.start >= field.start && changed.end() <= field.end();
    return isWithin ? QString() : "other text changed: " + *text;
}

} // namespace sw::test
