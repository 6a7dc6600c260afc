#include "core/skill/fieldedits.h"

#include "core/base/exactjson.h"
#include "core/base/pattern.h"
#include "core/base/tr.h"
#include "core/base/yaml.h"
#include "core/base/yamledit.h"
#include "core/base/yamlwriter.h"
#include "core/skill/lines.h"
#include "core/skill/placeholders.h"
#include "core/skill/sectionedits.h"
#include "core/skill/skillreader.h"
#include "core/skill/versionrange.h"
#include "core/skill/yamlfieldedits.h"

#include <QRegularExpression>

namespace sw {
namespace {

/// The rule for the default of the item at `path` or, with `ofOneChoice`, for one of its choices.
ValueRule ruleOfItem(const Skill &skill, const FieldPath &path, bool ofOneChoice)
{
    const auto typeAt = [&](const char *attribute) {
        return typeNamed(fieldValue(skill, {path[0], path[1], attribute}).toString());
    };
    ValueRule rule{typeAt("type").value_or(ValueType::String)};
    if (const auto items = typeAt("items"))
        rule.items = std::make_shared<const ValueRule>(ValueRule{*items});
    if (ofOneChoice && rule.type == ValueType::Array)
        return rule.items ? *rule.items : ValueRule();
    return rule;
}

Result<QJsonValue> checkedText(const FieldPath &path, const QString &text)
{
    const QString attribute = isItemPath(path) ? path.value(2) : QString();
    if (attribute == "type" || attribute == "items") {
        if (const std::optional<ValueType> type = typeNamed(text))
            return typeName(*type);
        return fail(
            Tr::tr("“%1” is no type. Use string, number, integer, boolean, array or object.")
                .arg(text));
    }
    if (attribute == "source" && text != "message")
        return fail(Tr::tr("The only source is “message”."));
    if (attribute == "version")
        return VersionRange::parse(text).map(
            [&](const VersionRange &) { return QJsonValue(text); });
    if (attribute == "name" && (text.contains(u'{') || text.contains(u'}') || text.contains(u'\n')))
        return fail(Tr::tr("A name cannot hold braces or line breaks."));
    if (const auto pattern =
            compilePattern(attribute == "pattern" ? text : QString(), {PatternDialect::JsonSchema});
        !pattern)
        return fail(Tr::tr("This is no regular expression: %1.").arg(pattern.error().message));
    return text;
}

Result<QJsonValue> typedList(const Skill &skill, const FieldPath &path, const QJsonValue &value)
{
    const bool isTyped = value.isString() && !value.toString().trimmed().startsWith("[\""_L1);
    if (path.last() == "python")
        return QJsonArray::fromStringList(readPythonRequirements(
            isTyped
                ? YamlNode::fromJson(value)
                : YamlNode::fromJson(ValueRule{ValueType::Array}.convert(value).value_or(value))));
    // Split at line breaks only, since a pattern may contain commas and brackets.
    if (path.last() == "patterns" && isTyped)
        return QJsonArray::fromStringList(value.toString().split(u'\n', Qt::SkipEmptyParts));
    const ValueRule item = path.last() == "enum" ? ruleOfItem(skill, path, true) : ValueRule();
    return ValueRule{.type = ValueType::Array, .items = std::make_shared<const ValueRule>(item)}
        .convert(value);
}

/// Converts `value` to the field's type, as fieldValue() will return it.
Result<QJsonValue> toFieldType(const Skill &skill, const FieldPath &path, const QJsonValue &value)
{
    const Field *field = findField(path);
    const QString text = formatValue(value).replace("\r\n"_L1, "\n"_L1).replace(u'\r', u'\n');
    if (text.trimmed().isEmpty())
        return QJsonValue();
    switch (field ? field->type : FieldType::Text) {
    case FieldType::List:
        return typedList(skill, path, value).map([](const QJsonValue &list) {
            return list.toArray().isEmpty() ? QJsonValue() : list;
        });
    case FieldType::Flag:
        return ValueRule{ValueType::Boolean}.convert(value);
    case FieldType::Number:
        return ValueRule{ValueType::Number}.convert(value);
    case FieldType::Integer:
        return ValueRule{.type = ValueType::Integer, .minimum = 1}.accept(value);
    case FieldType::Value:
        return ruleOfItem(skill, path, false).convert(isText(value) ? text.trimmed() : value);
    case FieldType::Structure:
        return parseStrictYaml(text).map([](const YamlNode &node) {
            return node.isNull() ? QJsonValue() : toYaml(node).trimmed();
        });
    case FieldType::Text:
        break;
    }
    if (path.last() == "pattern")
        return checkedText(path, text);
    const bool keepsIndent =
        path.first() == "instructions" || (path.first() == "examples" && path.last() != "title");
    return checkedText(path, keepsIndent ? trimBlankLines(text) : text.trimmed());
}

bool livesInSections(const Skill &skill, const FieldPath &path)
{
    return skill.hasSections && isSectionField(path.first())
           && (path.first() == "instructions" || nodeOfField(skill.yaml, path.first()).isNull());
}

QString withBody(const Skill &skill, const QString &instructions)
{
    const TextRange range = trimBlankLines(skill.text, skill.body);
    if (range.length > 0 || instructions.isEmpty())
        return RangeEdit{range, instructions}.appliedTo(skill.text);
    const QString head = skill.text.first(skill.body.start);
    const QString gap = head.isEmpty() ? "" : (head.endsWith(u'\n') ? "\n" : "\n\n");
    return head + gap + instructions + u'\n';
}

Result<QString> withYaml(const Skill &skill, const YamlNode &wanted)
{
    return rewriteYaml(skill.yamlText().toString(), skill.yaml, wanted)
        .map([&](const QString &yaml) {
            if (!skill.yamlRange)
                return yaml.isEmpty() ? skill.text : "---\n" + yaml + "---\n\n" + skill.text;
            return RangeEdit{*skill.yamlRange, yaml}.appliedTo(skill.text);
        });
}

Result<QString> writeField(const Skill &skill, const FieldPath &path, const QJsonValue &value)
{
    if (livesInSections(skill, path))
        return withSectionField(skill, path, value);
    if (path.first() == "instructions" && !skill.isYamlFile())
        return withBody(skill, value.toString());
    return yamlWithField(skill, path, value).and_then([&](const YamlNode &wanted) {
        return withYaml(skill, wanted);
    });
}

/// Whether two skills agree in every field but `changed`. rewriteYaml() has already checked the
/// rest of the YAML.
bool agreeApartFrom(const Skill &before, const Skill &after, const QString &changed)
{
    if (changed == "metadata")
        return before.instructions == after.instructions;
    const QStringList names = {"name",    "description", "instructions", "title",
                               "version", "author",      "updated",      "tags"};
    return std::ranges::all_of(names,
                               [&](const QString &name) {
                                   return name == changed
                                          || fieldValue(before, {name})
                                                 == fieldValue(after, {name});
                               })
           && (changed == "parameters" || before.parameters == after.parameters)
           && (changed == "examples" || before.examples == after.examples);
}

bool readsBack(const Skill &before, const Skill &after, FieldPath path, const QJsonValue &value)
{
    if (isItemPath(path) && path.size() == 2) // Later examples are renumbered, so compare counts.
        return itemNames(after, path[0]).size() < itemNames(before, path[0]).size();
    if (isItemPath(path) && path[2] == "name")
        path[1] = value.toString();
    const QJsonValue read = fieldValue(after, path);
    return read == value || (value.isNull() && read == QJsonValue(false))
           || (value == QJsonValue(false) && read.isNull());
}

Result<> checkPath(const Skill &skill, const FieldPath &path, const QJsonValue &value)
{
    const YamlNode &existing = skill.yaml.at(path);
    if (path.contains(QString()) || (!findField(path) && existing.line == 0))
        return fail(Tr::tr("There is no field “%1”.").arg(path.join(u'.')));
    if (!isItemPath(path))
        return {};
    const QStringList names = itemNames(skill, path[0]);
    if (path.size() == 2 && !value.isNull())
        return fail(Tr::tr("Name an attribute of “%1” to change, or give no value to remove it.")
                        .arg(path.join(u'.')));
    const bool isNextExample = path[1] == QString::number(names.size() + 1);
    if (!names.contains(path[1]) && (value.isNull() || (path[0] == "examples" && !isNextExample)))
        return fail(Tr::tr("The skill has no “%1”.").arg(path.first(2).join(u'.')));
    if (value.isNull() && (path.value(2) == "name" || path.value(2) == "type"))
        return fail(Tr::tr("This cannot be empty."));
    if (path.value(2) == "name" && value != path[1] && names.contains(value.toString()))
        return fail(Tr::tr("“%1” is taken.").arg(value.toString()));
    return {};
}

Result<QString> withPlaceholdersRenamed(const Skill &skill, const QString &from, const QString &to)
{
    return withField(skill, {"instructions"},
                     fillPlaceholders(skill.instructions, [&](const QString &name) {
                         return name == from ? std::optional(u'{' + to + u'}') : std::nullopt;
                     }));
}

Result<QString> withTypedField(const Skill &skill, const FieldPath &path, const QJsonValue &value)
{
    if (const Result<> valid = checkPath(skill, path, value); !valid)
        return fail(valid.error());
    if (fieldValue(skill, path) == value)
        return skill.text;
    const Result<QString> text = writeField(skill, path, value);
    if (!text)
        return text;

    const Skill edited = parseSkill(*text, skill.path);
    if (const Diagnostic *error = edited.firstError())
        return fail(error->message);
    // The removed front matter field was overriding one in the sections, so remove that too.
    if (value.isNull() && path.size() == 1 && !livesInSections(skill, path)
        && livesInSections(edited, path))
        return withTypedField(edited, path, value);
    if (!agreeApartFrom(skill, edited, path.first()) || !readsBack(skill, edited, path, value)) {
        return fail(
            skill.hasSections
                ? Tr::tr("The sectioned form cannot hold this value. Convert the skill to the "
                         "standard form first.")
                : Tr::tr("This value would not be read back as it is. Change it in the source."));
    }
    if (path.first() == "parameters" && path.value(2) == "name")
        return withPlaceholdersRenamed(edited, path[1], value.toString());
    return text;
}

} // namespace

Result<QString> withField(const Skill &skill, const FieldPath &path, const QJsonValue &value)
{
    if (const Diagnostic *error = skill.firstError())
        return fail(repairFirst(*error));
    return toFieldType(skill, path, value)
        .and_then(std::bind_front(withTypedField, std::cref(skill), path));
}

bool hasRoomFor(const Skill &skill, const FieldPath &path)
{
    return !livesInSections(skill, path) || sectionsHaveRoomFor(skill, path);
}

} // namespace sw
