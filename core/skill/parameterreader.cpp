#include "core/skill/parameterreader.h"

#include "core/base/exactjson.h"
#include "core/base/inputlimits.h"
#include "core/base/pattern.h"
#include "core/base/tr.h"
#include "core/base/yaml.h"
#include "core/skill/parametertable.h"

#include <QRegularExpression>
#include <QSet>

namespace sw {
namespace {

ValueType readType(Skill &skill, const QString &name, int line)
{
    const std::optional<ValueType> type = typeNamed(name);
    if (!type && !name.isEmpty()) {
        skill.report(Severity::Warning, "parameter-type", line,
                     Tr::tr("The type “%1” is unknown, so the value is taken as text. Use string, "
                            "number, integer, boolean, array or object.")
                         .arg(name));
    }
    return type.value_or(ValueType::String);
}

ValueType inferType(const YamlNode &declaration)
{
    if (!declaration["items"].isNull())
        return ValueType::Array;
    if (!declaration["enum"].isNull())
        return ValueType::String;
    const QJsonValue sample = declaration["default"].orElse(declaration["minimum"]).toJson();
    switch (isNumber(sample) ? QJsonValue::Double : sample.type()) {
    case QJsonValue::Bool:
        return ValueType::Boolean;
    case QJsonValue::Double:
        return ValueType::Number;
    case QJsonValue::Array:
        return ValueType::Array;
    case QJsonValue::Object:
        return ValueType::Object;
    default:
        return ValueType::String;
    }
}

/// The rule decides a scalar's type, so a string's default of `1.10` keeps its zero.
QJsonValue readValue(const ValueRule &rule, const YamlNode &node)
{
    const ValueType leafType = rule.items ? rule.items->type : rule.type;
    const QJsonValue value = leafType == ValueType::String ? node.toJsonText() : node.toJson();
    return node.isNull() ? value : rule.convert(value).value_or(value);
}

QJsonValue readBound(const YamlNode &node)
{
    return ValueRule{ValueType::Number}.convert(node.text).value_or(QJsonValue());
}

QJsonArray readChoices(const ValueRule &rule, const YamlNode &node)
{
    QJsonArray choices;
    for (const YamlNode &choice : node.children)
        choices.append(choice.isNull() && rule.type == ValueType::String ? choice.nullWord
                                                                         : readValue(rule, choice));
    return choices;
}

ValueRule readRule(Skill &skill, const YamlNode &node)
{
    // `items: string` is short for `items: {type: string}`.
    const YamlNode &type = node.isScalar() ? node : node["type"];
    ValueRule rule{type.isScalar() ? readType(skill, type.text, type.line) : inferType(node)};
    rule.minimum = readBound(node["minimum"]);
    rule.maximum = readBound(node["maximum"]);

    const YamlNode &pattern = node["pattern"];
    if (const auto compiled = compilePattern(pattern.text, {PatternDialect::JsonSchema});
        compiled) {
        rule.pattern = pattern.text;
    } else {
        skill.report(Severity::Warning, "parameter-pattern", pattern.line,
                     Tr::tr("The pattern is ignored: %1.").arg(compiled.error().message));
    }

    if (rule.type != ValueType::Array) {
        rule.choices = readChoices(rule, node["enum"]);
    } else if (!node["items"].isNull() || !node["enum"].isNull()) {
        ValueRule items = readRule(skill, node["items"]);
        // On an array, authors use `enum` for the allowed items.
        if (items.choices.isEmpty())
            items.choices = readChoices(items, node["enum"]);
        rule.items = std::make_shared<const ValueRule>(items);
    }
    return rule;
}

/// Loading a skill for a list must run none of its patterns. The form and a run check them later.
ValueRule withoutPatterns(ValueRule rule)
{
    rule.pattern.clear();
    if (rule.items)
        rule.items = std::make_shared<const ValueRule>(withoutPatterns(*rule.items));
    return rule;
}

/// Collects declarations. If two have the same name the last wins, as with any YAML key.
class ParameterList final
{
public:
    explicit ParameterList(Skill &skill)
        : m_skill(skill)
    {
    }

    /// Past the limit on parameters, reports an error on the skill and returns false.
    bool add(const Parameter &parameter, int line)
    {
        if (++m_declared > limits::skillParameters) {
            m_skill.report(Severity::Error, "too-large", line,
                           Tr::tr("The skill has more than the limit of %1 parameters.")
                               .arg(limits::skillParameters));
            return false;
        }
        if (!parameter.defaultValue.isNull()) {
            if (const auto accepted =
                    withoutPatterns(parameter.rule).accept(parameter.defaultValue);
                !accepted) {
                m_skill.report(Severity::Warning, "parameter-default", line,
                               Tr::tr("The default of “%1” breaks its own rule. %2")
                                   .arg(parameter.name, accepted.error().message));
            }
        }
        const auto earlier = std::ranges::find(m_parameters, parameter.name, &Parameter::name);
        if (earlier == m_parameters.end())
            m_parameters.append(parameter);
        else
            *earlier = parameter;
        return true;
    }

    const QList<Parameter> &parameters() const { return m_parameters; }

private:
    Skill &m_skill;
    QList<Parameter> m_parameters;
    int m_declared = 0;
};

QJsonValue tableDefault(const ValueRule &rule, QString cell)
{
    static const QRegularExpression noDefault(u"^[-–—－]*$"_s);
    static const QRegularExpression inQuotes(uR"(^["'“‘](.*)["'”’]$)"_s);
    if (cell.contains(noDefault))
        return {};
    if (rule.type == ValueType::Array || rule.type == ValueType::Object) {
        // YAML's flow style covers JSON and the single quotes that Python users write.
        if (const auto flow = parseYaml(cell);
            flow && (cell.startsWith(u'[') || cell.startsWith(u'{')))
            return readValue(rule, *flow);
    } else {
        cell.replace(inQuotes, "\\1");
    }
    return rule.convert(cell).value_or(cell);
}

} // namespace

bool isObjectSchema(const YamlNode &node)
{
    return node["type"].text == "object"
           && (node["properties"].isMapping() || node.children.size() == 1);
}

QList<Parameter> readParameters(Skill &skill, const YamlNode &node)
{
    const bool isSchema = isObjectSchema(node);
    QSet<QString> requiredBySchema;
    if (isSchema) {
        for (const YamlNode &name : node["required"].children)
            requiredBySchema.insert(name.text);
    }

    ParameterList list(skill);
    for (const YamlNode &entry : (isSchema ? node["properties"] : node).children) {
        const QString name = node.isSequence() ? entry["name"].text : entry.key;
        if (name.isEmpty() || entry.isSequence() || (entry.isScalar() && !typeNamed(entry.text))) {
            skill.report(Severity::Warning, "parameter-shape", entry.line,
                         Tr::tr("This parameter is ignored. Give it a name, and below that keys "
                                "such as “type” and “default”."));
            continue;
        }
        Parameter parameter{name, entry["description"].text.trimmed(), readRule(skill, entry)};
        parameter.required = entry["required"].isTrue() || requiredBySchema.contains(name);
        parameter.takesMessage = entry["source"].text == "message";
        parameter.defaultValue = readValue(parameter.rule, entry["default"]);
        if (!list.add(parameter, entry["default"].orElse(entry).line))
            break;
    }
    return list.parameters();
}

QList<Parameter> readParameterTable(Skill &skill, Lines lines)
{
    const ParameterTable table = findParameterTable(lines);
    const ParameterTable::Columns &columns = table.columns;
    ParameterList list(skill);
    for (const TableRow &row : table.rows) {
        Parameter parameter{row.text(columns.name),
                            row.text(columns.description),
                            {readType(skill, row.text(columns.type), row.line.number)}};
        parameter.defaultValue = tableDefault(parameter.rule, row.text(columns.defaultValue));
        const auto declared = ValueRule{ValueType::Boolean}.convert(row.text(columns.required));
        parameter.required = parameter.defaultValue.isNull() && declared.value_or(true).toBool();
        if (!parameter.name.isEmpty() && !list.add(parameter, row.line.number))
            break;
    }
    return list.parameters();
}

} // namespace sw
