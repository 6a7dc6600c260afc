#include "core/skill/parameter.h"

#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"

#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>

#include <cmath>

namespace sw {
namespace {

/// Each type's own name comes first.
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
    bool valid = false;
    if (const qint64 integer = text.toLongLong(&valid); valid)
        return integer;
    // A double would round it.
    if (!text.isEmpty()
        && std::all_of(text.begin() + 1, text.end(), [](QChar c) { return c.isDigit(); })
        && text.size() > 18)
        return fail(Tr::tr("%1 has too many digits.").arg(quoted(value)));
    const double number = text.toDouble(&valid);
    if (valid && std::isfinite(number) && (!whole || std::trunc(number) == number))
        return number;
    return fail((whole ? Tr::tr("%1 is not a whole number.") : Tr::tr("%1 is not a number."))
                    .arg(quoted(value)));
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
    return parseJson(text.toUtf8()).map_error([](const Error &error) {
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
    if (!value.isString())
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
    Result<QJsonValue> parsed = value.isString() ? fromJsonText(value.toString()) : value;
    if (parsed && !parsed->isObject())
        return fail(Tr::tr("This must be a JSON object, such as {\"key\": \"value\"}."));
    return parsed;
}

Result<QJsonValue> convertItems(const QJsonValue &array, const ValueRule &items)
{
    QJsonArray converted;
    for (const QJsonValue item : array.toArray()) {
        const Result<QJsonValue> result = items.convert(item);
        if (!result)
            return result;
        converted.append(*result);
    }
    return converted;
}

Result<> checkPattern(const QString &pattern, const QString &text)
{
    // The step limit stops runaway backtracking. It does not count scanning, so length has its own.
    if (text.size() > limits::patternedCharacters)
        return fail(Tr::tr("A value with a pattern has a limit of %L1 characters.")
                        .arg(limits::patternedCharacters));
    const QString bound = u"(*LIMIT_MATCH=%1)"_s.arg(10'000 + 100 * text.size());
    const QRegularExpressionMatch match = QRegularExpression(bound + pattern).match(text);
    if (!match.isValid())
        return fail(Tr::tr("The pattern %1 takes too long to check on this value.").arg(pattern));
    if (!match.hasMatch())
        return fail(Tr::tr("%1 does not match the pattern %2").arg(quoted(text), pattern));
    return {};
}

/// Checks values that have the rule's type. They come together so that the choices are indexed
/// once.
Result<> checkAll(const ValueRule &rule, const QJsonArray &values)
{
    QSet<QString> choices;
    for (const QJsonValue choice : rule.choices)
        choices.insert(formatValue(choice));
    QJsonArray items;
    for (const QJsonValue value : values) {
        if (!choices.isEmpty() && !choices.contains(formatValue(value)))
            return fail(Tr::tr("%1 is not one of: %2.")
                            .arg(quoted(value), abridged(formatValue(rule.choices), 300)));
        if (value.isString() && !rule.pattern.isEmpty()) {
            if (const Result<> matched = checkPattern(rule.pattern, value.toString()); !matched)
                return matched;
        }
        if (value.isDouble() && rule.minimum && value.toDouble() < *rule.minimum)
            return fail(Tr::tr("It must be at least %1.").arg(formatValue(*rule.minimum)));
        if (value.isDouble() && rule.maximum && value.toDouble() > *rule.maximum)
            return fail(Tr::tr("It must be at most %1.").arg(formatValue(*rule.maximum)));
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
    const QJsonValue value = given.isNull() || given.isUndefined() ? defaultValue : given;
    if (required && formatValue(value).trimmed().isEmpty())
        return fail(Tr::tr("A value is required."));
    return value.isNull() ? value : rule.accept(value);
}

QString formatValue(const QJsonValue &value)
{
    if (value.isString() || value.isNull() || value.isUndefined())
        return value.toString();
    if (value.isArray()) {
        QStringList scalars;
        for (const QJsonValue item : value.toArray()) {
            if (item.isArray() || item.isObject())
                return QString::fromUtf8(compactJson(value));
            scalars.append(formatValue(item));
        }
        return scalars.join(", ");
    }
    return QString::fromUtf8(compactJson(value));
}

QStringList splitList(const QString &text)
{
    static const QRegularExpression separator(u"[,，、\n]"_s);
    QStringList entries;
    for (const QString &entry : text.split(separator)) {
        if (!entry.trimmed().isEmpty())
            entries.append(entry.trimmed());
    }
    return entries;
}

} // namespace sw
