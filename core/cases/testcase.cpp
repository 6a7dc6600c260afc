#include "core/cases/testcase.h"

#include "core/base/pattern.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"

namespace sw {

namespace {

/// `%1` stands for the check's value.
QString descriptionTemplate(Check::Type type)
{
    switch (type) {
    case Check::Type::Contains:
        return Tr::tr("Contains “%1”");
    case Check::Type::NotContains:
        return Tr::tr("Does not contain “%1”");
    case Check::Type::Equals:
        return Tr::tr("Equals “%1”");
    case Check::Type::Regex:
        return Tr::tr("Matches %1");
    case Check::Type::JsonSchema:
        return Tr::tr("Fits the schema %1");
    case Check::Type::MaxTokens:
        return Tr::tr("Has at most %1 tokens");
    case Check::Type::SkillUsed:
        return Tr::tr("Used the skill %1");
    }
    Q_UNREACHABLE();
}

} // namespace

const QStringList &checkTypeNames()
{
    static const QStringList names = {"contains",    "not-contains", "equals",    "regex",
                                      "json-schema", "max-tokens",   "skill-used"};
    return names;
}

Result<Check> Check::create(const QString &typeName, const QJsonValue &value)
{
    const qsizetype index =
        checkTypeNames().indexOf(typeName.trimmed().toLower().replace(u'_', u'-'));
    if (index < 0)
        return fail(Tr::tr("There is no check “%1”. These are known: %2.")
                        .arg(firstCodePoints(typeName, 60), checkTypeNames().join(", ")));
    const auto type = Type(index);
    const auto accepted = [&](const ValueRule &rule) {
        return rule.accept(value)
            .map([&](const QJsonValue &typed) { return Check{type, typed}; })
            .map_error([&](const Error &error) { return Error{typeName + ": " + error.message}; });
    };
    if (type == Type::JsonSchema)
        return value.isBool() ? Check{type, value} : accepted({ValueType::Object});
    if (type == Type::MaxTokens)
        return accepted({.type = ValueType::Integer, .minimum = 1});

    const QString text = value.isNull() ? "null" : formatValue(value);
    if (text.isEmpty() || value.isArray() || value.isObject())
        return fail(Tr::tr("The check “%1” needs one text as its value.").arg(typeName));
    if (const auto pattern = compilePattern(type == Type::Regex ? text : QString()); !pattern)
        return fail(Tr::tr("The pattern %1 is invalid: %2.")
                        .arg(firstCodePoints(text, 200), pattern.error().message));
    return Check{type, text};
}

QString Check::typeName() const
{
    return checkTypeNames().at(int(type));
}

QString Check::describe() const
{
    QString rule = descriptionTemplate(type).arg(firstCodePoints(formatValue(value), 300));
    if (ignoresCase)
        rule = Tr::tr("%1, ignoring case").arg(rule);
    if (isNegated)
        rule = Tr::tr("Not so: %1").arg(rule);
    return label.isEmpty() ? rule : u"%1 (%2)"_s.arg(label, rule);
}

QJsonObject Check::toJson() const
{
    QJsonObject json{{"type", typeName()}, {"value", value}};
    if (ignoresCase)
        json.insert("ignore_case", true);
    if (isNegated)
        json.insert("negate", true);
    return json;
}

QString TestCase::title() const
{
    constexpr int maxLength = 80;
    const QString words =
        firstCodePoints((name.trimmed().isEmpty() ? prompt : name), 10 * maxLength).simplified();
    return firstCodePoints(words, maxLength);
}

QStringList TestCase::judgedExpectations() const
{
    const bool onlyAdd = std::ranges::all_of(expectations, [](const QString &sentence) {
        return sentence.startsWith(prohibition) || sentence.startsWith(inclusion);
    });
    if (!onlyAdd || expectedOutput.trimmed().isEmpty())
        return expectations;
    return QStringList{u"The answer agrees in substance with the expected output."_s}
           + expectations;
}

QList<TestCase> casesFromExamples(const Skill &skill)
{
    QList<TestCase> cases;
    for (const Example &example : skill.examples) {
        if (!example.input.trimmed().isEmpty())
            cases.append({.name = example.title,
                          .prompt = example.input.trimmed(),
                          .expectedOutput = example.output.trimmed()});
    }
    return cases;
}

} // namespace sw
