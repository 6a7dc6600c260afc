#include "core/skill/fields.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/base/yamlwriter.h"
#include "core/skill/parameterreader.h"

namespace sw {
namespace {

using enum FieldType;
using Place = Field::Place;

bool matches(QStringView pattern, const FieldPath &path)
{
    return std::ranges::equal(pattern.split(u'.'), path, [](QStringView step, const QString &name) {
        return step == u"*" || step == name;
    });
}

QJsonValue textOrNull(const QString &text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

QJsonValue listOrNull(const QJsonArray &list)
{
    return list.isEmpty() ? QJsonValue() : list;
}

QJsonValue valueOf(const YamlNode &node, FieldType type)
{
    if (node.isNull())
        return {};
    switch (type) {
    case List:
        return listOrNull(QJsonArray::fromStringList(readWords(node)));
    case Flag:
        return node.isTrue();
    case Number:
    case Integer:
        return ValueRule{ValueType::Number}.convert(node.text).value_or(node.text);
    case Structure:
        return toYaml(node).trimmed();
    default:
        return textOrNull(formatValue(node.toJsonText()).trimmed());
    }
}

QList<Parameter> outputFields(const Skill &skill)
{
    Skill ignoredDiagnostics;
    const YamlNode &schema = nodeOfField(skill.yaml, u"output");
    return isObjectSchema(schema) ? readParameters(ignoredDiagnostics, schema) : QList<Parameter>();
}

QJsonValue attributeOf(const Parameter &parameter, const QString &attribute)
{
    const ValueRule &rule = parameter.rule;
    const QHash<QString, QJsonValue> attributes = {
        {"name", parameter.name},
        {"type", typeName(rule.type)},
        {"description", textOrNull(parameter.description)},
        {"required", parameter.required},
        {"default", parameter.defaultValue},
        {"enum", listOrNull(rule.items ? rule.items->choices : rule.choices)},
        {"pattern", textOrNull(rule.pattern)},
        {"minimum", rule.minimum},
        {"maximum", rule.maximum},
        {"items", rule.items ? typeName(rule.items->type) : QJsonValue()},
        {"source", parameter.takesMessage ? "message" : QJsonValue()},
    };
    return attributes.value(attribute);
}

QJsonValue itemValue(const Skill &skill, const FieldPath &path)
{
    const qsizetype index = itemNames(skill, path[0]).indexOf(path[1]);
    const QString attribute = path.value(2, "name");
    if (index < 0)
        return {};
    if (path[0] == "examples") {
        const Example &example = skill.examples[index];
        const QHash<QString, QString> attributes = {{"name", path[1]},
                                                    {"title", example.title},
                                                    {"input", example.input},
                                                    {"output", example.output}};
        return textOrNull(attributes[attribute]);
    }
    if (path[0] == "uses") {
        const Dependency &used = skill.uses[index];
        if (attribute == "optional")
            return used.optional;
        return textOrNull(attribute == "name" ? used.name : used.versionRange);
    }
    return attributeOf((path[0] == "output" ? outputFields(skill) : skill.parameters).at(index),
                       attribute);
}

/// The value of a field that may also come from outside the YAML; nullopt for any other field.
std::optional<QJsonValue> parsedValue(const Skill &skill, const QString &name)
{
    static const QHash<QString, QString Skill::*> texts = {
        {"description", &Skill::description},
        {"instructions", &Skill::instructions},
        {"title", &Skill::title},
        {"version", &Skill::version},
        {"author", &Skill::author},
        {"updated", &Skill::updated},
    };
    if (texts.contains(name))
        return textOrNull(skill.*texts[name]);
    if (name == "name")
        return skill.statesName ? skill.name : QJsonValue();
    if (name == "tags")
        return listOrNull(QJsonArray::fromStringList(skill.tags));
    return {};
}

} // namespace

const QList<Field> &knownFields()
{
    static const QList<Field> fields = {
        // The specification
        {u"name", Text, Place::Top},
        {u"description", Text, Place::Top},
        {u"license", Text, Place::Top},
        {u"compatibility", Text, Place::Top},
        {u"allowed-tools", Text, Place::Top},
        {u"metadata", Structure, Place::Top},
        {u"metadata.*", Text, Place::Top},
        {u"instructions", Text, Place::Top},
        // Clients
        {u"when_to_use", Text, Place::Top},
        {u"argument-hint", Text, Place::Top},
        {u"disable-model-invocation", Flag, Place::Top},
        {u"user-invocable", Flag, Place::Top},
        // Skillwright
        {u"title"},
        {u"version", Text, Place::OwnTopOrMetadata},
        {u"author", Text, Place::OwnTopOrMetadata},
        {u"updated"},
        {u"deprecated"},
        {u"tags", List, Place::OwnTopOrMetadata},
        {u"parameters", Structure, Place::OwnOrTop},
        {u"parameters.*"},
        {u"parameters.*.name"},
        {u"parameters.*.type"},
        {u"parameters.*.description"},
        {u"parameters.*.required", Flag},
        {u"parameters.*.default", Value},
        {u"parameters.*.enum", List},
        {u"parameters.*.pattern"},
        {u"parameters.*.minimum", Number},
        {u"parameters.*.maximum", Number},
        {u"parameters.*.items"},
        {u"parameters.*.source"},
        {u"output", Structure},
        {u"output.*"},
        {u"output.*.name"},
        {u"output.*.type"},
        {u"output.*.description"},
        {u"output.*.required", Flag},
        {u"output.*.enum", List},
        {u"output.*.items"},
        {u"examples", Structure},
        {u"examples.*"},
        {u"examples.*.title"},
        {u"examples.*.input"},
        {u"examples.*.output"},
        {u"uses", Structure},
        {u"uses.*"},
        {u"uses.*.name"},
        {u"uses.*.version"},
        {u"uses.*.optional", Flag},
        {u"requires", Structure, Place::OwnOrTop},
        {u"requires.python", List},
        {u"requires.bins", List},
        {u"requires.env", List},
        {u"requires.mcp", List},
        {u"model", Structure},
        {u"model.name"},
        {u"model.temperature", Number},
        {u"model.max_tokens", Integer},
        {u"model.compatible", List},
        {u"route", Structure, Field::Place::OwnOrTop},
        {u"route.keywords", List},
        {u"route.patterns", List},
        {u"permissions", Structure},
        {u"permissions.network", Flag},
        {u"permissions.folder", Flag},
        {u"permissions.env", List},
        {u"timeout", Integer},
        {u"idempotent", Flag},
    };
    return fields;
}

const Field *findField(const FieldPath &path)
{
    const QList<Field> &fields = knownFields();
    const auto found = std::ranges::find_if(fields, [&](const Field &field) {
        return !path.isEmpty() && field.pattern.startsWith(path.first())
               && matches(field.pattern, path);
    });
    return found == fields.end() ? nullptr : &*found;
}

QList<QStringList> placesOfField(QStringView name)
{
    const QString key = name.toString();
    const QStringList own = {u"metadata"_s, u"skillwright"_s, key};
    const auto field = std::ranges::find(knownFields(), name, &Field::pattern);
    if (name == u"name")
        return {{u"skill_name"_s}, {key}};
    switch (field == knownFields().end() ? Place::Top : field->place) {
    case Place::Top:
        return {{key}};
    case Place::Own:
        return {own};
    case Place::OwnOrTop:
        return {own, {key}};
    case Place::OwnTopOrMetadata:
        return {own, {key}, {u"metadata"_s, key}};
    }
    Q_UNREACHABLE();
}

const YamlNode &nodeOfField(const YamlNode &root, QStringView name)
{
    // A scan asks this for every field of every skill.
    static const auto places = [] {
        QHash<QStringView, QList<QStringList>> byName;
        for (const Field &field : knownFields())
            byName.insert(field.pattern, placesOfField(field.pattern));
        return byName;
    }();
    const auto known = places.constFind(name);
    if (known == places.cend())
        return root[name];
    const auto given = std::ranges::find_if(
        *known, [&](const QStringList &place) { return !root.at(place).isNull(); });
    return root.at(given == known->end() ? known->first() : *given);
}

QStringList placeOfField(const YamlNode &root, const FieldPath &path)
{
    const QList<QStringList> places = placesOfField(path.first());
    // Requirements are merged from all their places, so prefer the place that has this part.
    const auto hasPart = [&](const YamlNode &node) {
        return path.first() == "requires" && path.size() > 1
               && (node.isMapping() ? !node[path[1]].isNull()
                                    : !node.isNull() && path[1] == "python");
    };
    const auto hasValue = [](const YamlNode &node) { return !node.isNull(); };
    const auto hasKey = [](const YamlNode &node) { return node.line > 0; };
    for (const auto &test :
         std::initializer_list<std::function<bool(const YamlNode &)>>{hasPart, hasValue, hasKey}) {
        const auto found = std::ranges::find_if(
            places, [&](const QStringList &keys) { return test(root.at(keys)); });
        if (found != places.end())
            return *found;
    }
    return path.first() == "name" ? places.last() : places.first();
}

FieldPath parseFieldPath(const Skill &skill, const QString &dotted)
{
    if (skill.yaml[dotted].line > 0)
        return {dotted};
    const QString ownPrefix = "metadata.skillwright.";
    const QString path = dotted.startsWith(ownPrefix) ? dotted.sliced(ownPrefix.size()) : dotted;
    const QString first = path.section(u'.', 0, 0);
    const QStringList names = itemNames(skill, first);
    if (names.contains(path.section(u'.', 1)))
        return {first, path.section(u'.', 1)};
    if (names.contains(path.section(u'.', 1, -2)))
        return {first, path.section(u'.', 1, -2), path.section(u'.', -1)};
    return path.split(u'.');
}

QJsonValue fieldValue(const Skill &skill, const FieldPath &path)
{
    const Field *field = findField(path);
    const QString &name = path.first();
    if (path.size() == 1) {
        if (const std::optional<QJsonValue> value = parsedValue(skill, name))
            return *value;
    }
    if (isItemPath(path))
        return itemValue(skill, path);

    const YamlNode &top = skill.yaml.at(placeOfField(skill.yaml, path));
    if (path == FieldPath{"requires", "python"})
        return listOrNull(QJsonArray::fromStringList(
            readPythonRequirements(top.isMapping() ? top["python"] : top)));
    if (path == FieldPath{"model", "name"})
        return textOrNull(skill.modelHint.name);
    return valueOf(top.at(path.sliced(1)), field ? field->type : Text);
}

bool isItemPath(const FieldPath &path)
{
    const Field *field = findField(path);
    return field && field->pattern.contains(u'*') && path.first() != "metadata";
}

QStringList itemNames(const Skill &skill, const QString &collection)
{
    QStringList names;
    if (collection == "parameters" || collection == "output") {
        for (const Parameter &parameter :
             collection == "output" ? outputFields(skill) : skill.parameters)
            names.append(parameter.name);
    } else if (collection == "uses") {
        for (const Dependency &used : skill.uses)
            names.append(used.name);
    } else if (collection == "examples") {
        while (names.size() < skill.examples.size())
            names.append(QString::number(names.size() + 1));
    }
    return names;
}

QStringList readWords(const YamlNode &node)
{
    QStringList words = node.isScalar() ? splitList(node.text) : QStringList();
    for (const YamlNode &item : node.children) {
        if (node.isSequence() && item.isScalar())
            words.append(item.text);
    }
    return words;
}

} // namespace sw
