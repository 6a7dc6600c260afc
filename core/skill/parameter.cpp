#include "core/skill/parameter.h"

#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/pattern.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"

#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>

#include <cmath>

namespace sw {
namespace {

/// In the order of ValueType. The first spelling of each is canonical.
const QList<std::pair<ValueType, QStringList>> &typeSpellings()
{
    static const QList<std::pair<ValueType, QStringList>> spellings = {
        {ValueType::String, {"string", "str", "text", "enum", "字符串", "文本"}},
        {ValueType::Number, {"number", "float", "double", "数字", "数值"}},
        {ValueType::Integer, {"integer", "int", "整数"}},
        {ValueType::Boolean, {"boolean", "bool", "布尔", "布尔值"}},
        {ValueType::Array, {"array", "list", "数组", "列表"}},
        {ValueType::Object, {"object", "dict", "map", "对象"}},
    };
    return spellings;
}

const QRegularExpression &listSeparator()
{
    static const QRegularExpression separator(u"[,，、\n]"_s);
    return separator;
}

QString quoted(const QJsonValue &value)
{
    return u"“%1”"_s.arg(abridged(formatValue(value), 60));
}

/// Chinese input methods type full-width digits and signs.
QString asciiForm(const QJsonValue &value)
{
    return formatValue(value).normalized(QString::NormalizationForm_KC).trimmed().toLower();
}

Result<QJsonValue> toNumber(const QJsonValue &value, bool whole)
{
    const QString text = asciiForm(value);
    std::optional<QJsonValue> number = exactNumber(text);
    bool isNumeric = false; // Also for non-JSON spellings such as "+5", "007" or ".5".
    if (const double typed = text.toDouble(&isNumeric);
        !number && isNumeric && std::isfinite(typed)) {
        static const QRegularExpression lead(uR"(^\+?(-?)0*(?=\d))"_s);
        number = exactNumber(QString(text).replace(lead, "\\1")).value_or(typed);
    }
    if (!number || !isNumeric || (whole && !toDecimal(*number).isInteger()))
        return fail((whole ? Tr::tr("%1 is not a whole number.") : Tr::tr("%1 is not a number."))
                        .arg(quoted(value)));
    // "3.0" is the whole number 3.
    if (const QJsonValue plain = toDouble(*number);
        whole && toDecimal(plain) == toDecimal(*number) && std::abs(plain.toDouble()) < 1e15)
        return plain.toInteger();
    return *number;
}

Result<QJsonValue> toBoolean(const QJsonValue &value)
{
    static const QStringList yes = {"true", "yes", "on", "1", "是"};
    static const QStringList no = {"false", "no", "off", "0", "否"};
    const QString text = asciiForm(value);
    if (!yes.contains(text) && !no.contains(text))
        return fail(Tr::tr("%1 is neither true nor false.").arg(quoted(value)));
    return yes.contains(text);
}

Result<QJsonValue> fromJsonText(const QString &text)
{
    return parseExactJson(text.toUtf8()).map_error([](const Error &error) {
        return Error{Tr::tr("This is not valid JSON: %1.").arg(error.message)};
    });
}

QJsonArray oneItem(const QJsonValue &value)
{
    return QJsonArray() << value;
}

Result<QJsonValue> toArray(const QJsonValue &value)
{
    if (value.isArray())
        return value;
    if (!isText(value))
        return oneItem(value);
    const QString text = value.toString().trimmed();
    if (!text.startsWith(u'['))
        return QJsonArray::fromStringList(splitList(text));

    // `[a, b]` is not JSON, but without quotes or nesting it has only one reading.
    static const QRegularExpression bareList(uR"(^\[([^"'“”\[\]{}]*)\]$)"_s);
    Result<QJsonValue> parsed = fromJsonText(text);
    if (const auto bare = bareList.match(text); !parsed && bare.hasMatch())
        return QJsonArray::fromStringList(splitList(bare.captured(1)));
    return parsed;
}

Result<QJsonValue> toObject(const QJsonValue &value)
{
    Result<QJsonValue> parsed = isText(value) ? fromJsonText(value.toString()) : value;
    if (parsed && !parsed->isObject())
        return fail(Tr::tr("This must be a JSON object, such as {\"key\": \"value\"}."));
    return parsed;
}

Result<QJsonValue> convertItems(const QJsonValue &array, const ValueRule &items)
{
    QJsonArray converted;
    for (const QJsonValue item : array.toArray()) {
        const bool isWord = item.isNull() && items.type == ValueType::String;
        const Result<QJsonValue> result = items.convert(isWord ? "null" : item);
        if (!result)
            return result;
        converted.append(*result);
    }
    return converted;
}

Result<> checkPattern(const QString &pattern, const QString &text)
{
    // The step limit stops runaway backtracking but ignores scanning, so limit the length too.
    if (text.size() > limits::patternedCharacters)
        return fail(Tr::tr("A value with a pattern has a limit of %L1 characters.")
                        .arg(limits::patternedCharacters));
    const Result<QRegularExpression> expression = compilePattern(
        pattern, {.dialect = PatternDialect::JsonSchema, .stepLimit = 10'000 + 100 * text.size()});
    if (!expression)
        return fail(expression.error());
    const QRegularExpressionMatch match = expression->match(text);
    if (!match.isValid())
        return fail(Tr::tr("The pattern %1 takes too long to check on this value.").arg(pattern));
    if (!match.hasMatch())
        return fail(Tr::tr("%1 does not match the pattern %2").arg(quoted(text), pattern));
    return {};
}

/// Checks values that already have the rule's type. Takes them all at once, so that the set of
/// choices is built only once.
Result<> checkAll(const ValueRule &rule, const QJsonArray &values)
{
    const auto keyOf = [](const QJsonValue &value) {
        return isNumber(value) ? canonicalJson(value) : formatValue(value).toUtf8();
    };
    QSet<QByteArray> choices;
    for (const QJsonValue choice : rule.choices)
        choices.insert(keyOf(choice));
    QJsonArray items;
    for (const QJsonValue value : values) {
        if (!choices.isEmpty() && !choices.contains(keyOf(value)))
            return fail(Tr::tr("%1 is not one of: %2.")
                            .arg(quoted(value), abridged(formatValue(rule.choices), 300)));
        if (isText(value) && !rule.pattern.isEmpty()) {
            if (const Result<> matched = checkPattern(rule.pattern, value.toString()); !matched)
                return matched;
        }
        if (isNumber(value) && isNumber(rule.minimum) && toDecimal(value) < toDecimal(rule.minimum))
            return fail(Tr::tr("It must be at least %1.").arg(formatValue(rule.minimum)));
        if (isNumber(value) && isNumber(rule.maximum) && toDecimal(value) > toDecimal(rule.maximum))
            return fail(Tr::tr("It must be at most %1.").arg(formatValue(rule.maximum)));
        for (const QJsonValue item : value.toArray())
            items.append(item);
    }
    return rule.items ? checkAll(*rule.items, items) : Result<>();
}

} // namespace

QString typeName(ValueType type)
{
    return typeSpellings().at(int(type)).second.first();
}

std::optional<ValueType> typeNamed(const QString &name)
{
    for (const auto &[type, spellings] : typeSpellings()) {
        if (spellings.contains(name.trimmed(), Qt::CaseInsensitive))
            return type;
    }
    return {};
}

Result<QJsonValue> ValueRule::convert(const QJsonValue &value) const
{
    switch (type) {
    case ValueType::String:
        return formatValue(value);
    case ValueType::Number:
    case ValueType::Integer:
        return toNumber(value, type == ValueType::Integer);
    case ValueType::Boolean:
        return toBoolean(value);
    case ValueType::Array:
        return toArray(value).and_then([this](const QJsonValue &array) {
            return items ? convertItems(array, *items) : array;
        });
    case ValueType::Object:
        return toObject(value);
    }
    Q_UNREACHABLE();
}

Result<QJsonValue> ValueRule::accept(const QJsonValue &value) const
{
    return convert(value).and_then([this](const QJsonValue &typed) {
        return checkAll(*this, oneItem(typed)).map([&] { return typed; });
    });
}

bool operator==(const ValueRule &left, const ValueRule &right)
{
    const bool sameItems =
        left.items && right.items ? *left.items == *right.items : left.items == right.items;
    return left.type == right.type && left.choices == right.choices && left.pattern == right.pattern
           && left.minimum == right.minimum && left.maximum == right.maximum && sameItems;
}

Result<QJsonValue> Parameter::resolve(const QJsonValue &given) const
{
    // YAML's `null` and `~` count as no value, unless the parameter is a string.
    const bool takesText = rule.type == ValueType::String;
    const bool isNothing =
        given.isNull() || given.isUndefined() || (!takesText && (given == "null" || given == "~"));
    const QJsonValue value = isNothing ? defaultValue : given;
    if (required && formatValue(value).trimmed().isEmpty())
        return fail(Tr::tr("A value is required."));
    return value.isNull() ? value : rule.accept(value);
}

QString formatValue(const QJsonValue &value)
{
    if (isText(value) || value.isNull() || value.isUndefined())
        return value.toString();
    if (value.isArray()) {
        QStringList scalars;
        for (const QJsonValue item : value.toArray()) {
            if (item.isArray() || item.isObject())
                return QString::fromUtf8(compactJson(value));
            const QString &text = scalars.emplace_back(item.isNull() ? "null" : formatValue(item));
            if (text.isEmpty() || text.contains(listSeparator()))
                return QString::fromUtf8(compactJson(value));
        }
        return scalars.join(", ");
    }
    return QString::fromUtf8(compactJson(value));
}

QStringList splitList(const QString &text)
{
    QStringList entries;
    for (const QString &entry : text.split(listSeparator())) {
        if (!entry.trimmed().isEmpty())
            entries.append(entry.trimmed());
    }
    return entries;
}

} // namespace sw
