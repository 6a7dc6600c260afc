#include "core/cases/check.h"

#include "core/base/glob.h"
#include "core/base/json.h"
#include "core/base/pattern.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/skill/parameter.h"

#include <QJsonArray>

namespace sw {

namespace {

using CheckType = Check::Type;

/// In the order of the enumeration.
const QStringList scopeNames = {"answer", "steps", "new-files", "stand-in-calls"};

/// `%1` stands for the check's value.
QString descriptionTemplate(const Check &check)
{
    switch (check.type) {
    case CheckType::Contains:
    case CheckType::FileContains:
        return Tr::tr("Contains “%1”");
    case CheckType::NotContains:
        return Tr::tr("Does not contain “%1”");
    case CheckType::Equals:
        return Tr::tr("Equals “%1”");
    case CheckType::Regex:
        return Tr::tr("Matches %1");
    case CheckType::JsonSchema:
        return Tr::tr("Fits the schema %1");
    case CheckType::MaxTokens:
        return Tr::tr("Has at most %1 tokens");
    case CheckType::SkillUsed:
        return Tr::tr("Used the skill %1");
    case CheckType::FileExists:
        return check.scope == Check::Scope::NewFiles ? Tr::tr("Made %1") : Tr::tr("%1 exists");
    case CheckType::Command:
        return Tr::tr("Succeeds: %1");
    case CheckType::ToolUsed:
        return Tr::tr("Called %1");
    case CheckType::ToolOrder:
        return Tr::tr("Called in order: %1");
    case CheckType::ScriptRun:
        return Tr::tr("Ran %1");
    }
    Q_UNREACHABLE();
}

QString scopeText(const Check &check)
{
    if (!check.path.isEmpty() || check.type == CheckType::FileExists)
        return check.path;
    switch (check.scope) {
    case Check::Scope::Answer:
        break;
    case Check::Scope::Steps:
        return Tr::tr("The steps");
    case Check::Scope::NewFiles:
        return Tr::tr("The names of new files");
    case Check::Scope::StandInCalls:
        return Tr::tr("The calls to stand-ins");
    }
    return {};
}

QString withCount(const QString &rule, const Check &check)
{
    const QString least = QString::number(check.leastCount());
    if (!check.max)
        return Tr::tr("%1, at least %2×").arg(rule, least);
    if (check.max == check.leastCount())
        return Tr::tr("%1, exactly %2×").arg(rule, least);
    return Tr::tr("%1, %2 to %3×").arg(rule, least, QString::number(*check.max));
}

Result<> checkPattern(const QString &pattern)
{
    if (pattern.contains(u'\b'))
        return fail(
            Tr::tr("A pattern holds a backspace. In JSON, write \\b with two backslashes."));
    if (const auto compiled = compilePattern(pattern); !compiled)
        return fail(Tr::tr("The pattern %1 is invalid: %2.")
                        .arg(firstCodePoints(pattern, 200), compiled.error().message));
    return {};
}

Result<QJsonValue> readToolList(const QJsonValue &value)
{
    const QJsonArray tools =
        value.isArray() ? value.toArray() : QJsonArray::fromStringList(splitList(value.toString()));
    const bool allHaveNames = std::all_of(tools.begin(), tools.end(), [](const QJsonValue &tool) {
        return !tool.toString(tool["tool"].toString()).trimmed().isEmpty();
    });
    if (tools.isEmpty() || !allHaveNames)
        return fail(Tr::tr("The check “tool-order” needs a list of tools as its value."));
    return tools;
}

Result<QJsonValue> readCheckValue(CheckType type, const QJsonValue &value)
{
    const QString typeName = checkTypeNames().at(int(type));
    const auto accepted = [&](const ValueRule &rule) {
        return rule.accept(value).map_error(
            [&](const Error &error) { return Error{typeName + ": " + error.message}; });
    };
    if (type == CheckType::JsonSchema)
        return value.isBool() ? value : accepted({ValueType::Object});
    if (type == CheckType::MaxTokens)
        return accepted({.type = ValueType::Integer, .minimum = 1});
    if (type == CheckType::ToolOrder)
        return readToolList(value);

    const QString text = value.isNull() ? "null" : formatValue(value);
    if (text.isEmpty() || value.isArray() || value.isObject()
        || (type == CheckType::Command && text.contains(QChar::Null)))
        return fail(Tr::tr("The check “%1” needs one text as its value.").arg(typeName));
    if (type == CheckType::FileExists && !globExpression(text).isValid())
        return fail(Tr::tr("%1 leaves a bracket or a brace open.").arg(firstCodePoints(text, 200)));
    return checkPattern(type == CheckType::Regex ? text : QString()).map([&] {
        return QJsonValue(text);
    });
}

/// The options that are given, each converted to its type.
Result<QJsonObject> readCheckOptions(CheckType type, const QJsonValue &json)
{
    const ValueRule count{.type = ValueType::Integer, .minimum = 0, .maximum = 1'000'000};
    const QHash<QString, ValueRule> rules = {
        {"path", {}},
        {"input", {}},
        {"min", count},
        {"max", count},
        {"in", {.choices = QJsonArray::fromStringList(scopeNames)}}};
    QJsonObject options;
    for (const QString &key : Check::optionsOf(type)) {
        if (formatValue(json[key]).isEmpty())
            continue;
        const Result<QJsonValue> value = rules.value(key, {ValueType::Boolean}).accept(json[key]);
        if (!value)
            return fail(key + ": " + value.error().message);
        options.insert(key, *value);
    }
    return options;
}

} // namespace

const QStringList &checkTypeNames()
{
    static const QStringList names = {"contains",      "not-contains", "equals",     "regex",
                                      "json-schema",   "max-tokens",   "skill-used", "file-exists",
                                      "file-contains", "command",      "tool-used",  "tool-order",
                                      "script-run"};
    return names;
}

const QStringList &workToolNames()
{
    static const QStringList names = {"Bash", "Read", "Write", "Edit", "Glob", "Grep"};
    return names;
}

QStringList Check::optionsOf(Type type)
{
    const QStringList forAll = {"negate", "skill_only"};
    switch (type) {
    case Type::Contains:
    case Type::NotContains:
    case Type::Equals:
        return QStringList{"path", "in", "ignore_case"} + forAll;
    case Type::Regex:
        return QStringList{"path", "in", "min", "max", "ignore_case"} + forAll;
    case Type::JsonSchema:
        return QStringList{"path"} + forAll;
    case Type::FileExists:
        return QStringList{"in"} + forAll;
    case Type::FileContains:
        return QStringList{"path", "ignore_case"} + forAll;
    case Type::ToolUsed:
        return QStringList{"input", "min", "max"} + forAll;
    case Type::ToolOrder:
        return QStringList{"first"} + forAll;
    default:
        return forAll;
    }
}

Result<Check> Check::fromJson(const QJsonValue &json)
{
    const QString typeName = json["type"].toString();
    const qsizetype index =
        checkTypeNames().indexOf(typeName.trimmed().toLower().replace(u'_', u'-'));
    if (index < 0)
        return fail(Tr::tr("There is no check “%1”. These are known: %2.")
                        .arg(firstCodePoints(typeName, 60), checkTypeNames().join(", ")));
    const Result<QJsonValue> value = readCheckValue(Type(index), json["value"]);
    const Result<QJsonObject> read = readCheckOptions(Type(index), json);
    if (!value || !read)
        return fail(value ? read.error() : value.error());

    const QJsonObject &options = *read;
    Check check{.type = Type(index),
                .value = *value,
                .ignoresCase = options["ignore_case"].toBool(),
                .isNegated = options["negate"].toBool(),
                .path = options["path"].toString(),
                .scope = Scope(scopeNames.indexOf(options["in"].toString(scopeNames.first()))),
                .input = options["input"].toString(),
                .min = numberIn<int>(options["min"]),
                .max = numberIn<int>(options["max"]),
                .ordersFirstCalls = options["first"].toBool()};
    if (options.contains("skill_only"))
        check.isSkillOnly = options["skill_only"].toBool();
    if (check.type == Type::FileContains && check.path.isEmpty())
        return fail(Tr::tr("The check “file-contains” needs the file, as “path”."));
    if (!check.allowsCount(check.leastCount()))
        return fail(Tr::tr("“min” is more than “max”."));
    for (const CallPattern &call : check.calls()) {
        if (const Result<> valid = checkPattern(call.input); !valid)
            return fail(valid.error());
    }
    return check;
}

QJsonObject Check::toJson() const
{
    QJsonObject json{{"type", typeName()}, {"value", value}};
    const auto add = [&](const char *key, bool isSet, const QJsonValue &option = true) {
        if (isSet)
            json.insert(key, option);
    };
    add("ignore_case", ignoresCase);
    add("negate", isNegated);
    add("path", !path.isEmpty(), path);
    add("in", scope != Scope::Answer, scopeNames.at(int(scope)));
    add("input", !input.isEmpty(), input);
    add("min", min.has_value(), min.value_or(0));
    add("max", max.has_value(), max.value_or(0));
    add("first", ordersFirstCalls);
    add("skill_only", isSkillOnly.has_value(), isSkillOnly.value_or(false));
    return json;
}

QString Check::typeName() const
{
    return checkTypeNames().at(int(type));
}

QList<Check::CallPattern> Check::calls() const
{
    if (type == Type::ToolUsed)
        return {{value.toString().trimmed(), input}};
    QList<CallPattern> patterns;
    for (const QJsonValue call : type == Type::ToolOrder ? value.toArray() : QJsonArray())
        patterns.append(
            {call.toString(call["tool"].toString()).trimmed(), call["input"].toString()});
    return patterns;
}

bool Check::readsFiles() const
{
    return type == Type::FileExists || !path.isEmpty();
}

bool Check::needsWorkFolder() const
{
    return readsFiles() || type == Type::Command || scope == Scope::NewFiles
           || std::ranges::any_of(calls(), [](const CallPattern &call) {
                  return workToolNames().contains(call.tool, Qt::CaseInsensitive);
              });
}

QString Check::describe() const
{
    QStringList values;
    for (const auto &[tool, pattern] : calls()) {
        const QString name = tool == "*" ? Tr::tr("any tool") : tool;
        values.append(pattern.isEmpty() ? name : Tr::tr("%1 with %2").arg(name, pattern));
    }
    QString rule = descriptionTemplate(*this).arg(
        abridged(values.isEmpty() ? formatValue(value) : values.join(", "), 300));
    if (const QString where = scopeText(*this); !where.isEmpty())
        rule = Tr::tr("%1: %2").arg(where, rule);
    if (type == Type::ToolUsed && max == 0)
        rule = Tr::tr("Never called %1").arg(abridged(values.first(), 300));
    else if (min || max)
        rule = withCount(rule, *this);
    if (ignoresCase)
        rule = Tr::tr("%1, ignoring case").arg(rule);
    if (isNegated)
        rule = Tr::tr("Not so: %1").arg(rule);
    return label.isEmpty() ? rule : u"%1 (%2)"_s.arg(label, rule);
}

} // namespace sw
