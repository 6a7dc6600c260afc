#include "core/base/schemakeywords.h"

#include "core/base/json.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>

namespace sw {
namespace {

QString brief(const QJsonValue &value)
{
    constexpr qsizetype maxLength = 80;
    return abridged(QString::fromUtf8(compactJson(value)), maxLength);
}

QStringList typesIn(const QJsonValue &type)
{
    QStringList names;
    for (const QJsonValue name : type.isArray() ? type.toArray() : QJsonArray() << type)
        // YAML reads a bare `null` as a null value, not as the type's name.
        names.append(name.isNull() ? "null" : name.toString());
    return names;
}

bool hasType(const QJsonValue &value, const QString &type)
{
    if (isNumber(value))
        return type == "number" || (type == "integer" && toDecimal(value).isInteger());
    return (value.isString() && type == "string") || (value.isBool() && type == "boolean")
           || (value.isArray() && type == "array") || (value.isObject() && type == "object")
           || (value.isNull() && type == "null");
}

bool isTypeList(const QJsonValue &value)
{
    static const QStringList known = {"string", "number", "integer", "boolean",
                                      "array",  "object", "null"};
    return std::ranges::all_of(typesIn(value),
                               [](const QString &name) { return known.contains(name); });
}

bool isKnownDraft(const QJsonValue &value)
{
    static const QRegularExpression draft(
        uR"(^https?://json-schema\.org/(?:draft-0[467]/|draft/(?:2019-09|2020-12)/)?schema#?$)"_s);
    return value.toString().contains(draft);
}

bool isNameList(const QJsonValue &value)
{
    const QJsonArray names = value.toArray();
    return value.isArray() && std::all_of(names.begin(), names.end(), isText);
}

using ShapeTest = bool (*)(const QJsonValue &);

const QHash<QString, ShapeTest> &keywordShapes()
{
    static const QHash<QString, ShapeTest> shapes = [] {
        QHash<QString, ShapeTest> all;
        const auto add = [&all](const QStringList &keywords, ShapeTest test) {
            for (const QString &keyword : keywords)
                all.insert(keyword, test);
        };
        add({"type"}, isTypeList);
        add({"$schema"}, isKnownDraft);
        add({"required"}, isNameList);
        add({"$ref", "$dynamicRef", "pattern"}, isText);
        add({"minimum", "maximum", "minLength", "maxLength", "minItems", "maxItems",
             "minProperties", "maxProperties", "minContains", "maxContains"},
            isNumber);
        add({"exclusiveMinimum", "exclusiveMaximum"},
            [](const QJsonValue &value) { return isNumber(value) || value.isBool(); });
        add({"multipleOf"}, [](const QJsonValue &value) {
            return isNumber(value) && toDecimal(value).isMultipleOf(toDecimal(value)).has_value();
        });
        add({"uniqueItems"}, [](const QJsonValue &value) { return value.isBool(); });
        add({"enum", "allOf", "anyOf", "oneOf", "prefixItems"},
            [](const QJsonValue &value) { return value.isArray(); });
        add({"properties", "patternProperties", "dependentSchemas", "dependentRequired",
             "dependencies"},
            [](const QJsonValue &value) { return value.isObject(); });
        add({"$recursiveRef"}, [](const QJsonValue &) { return false; });
        return all;
    }();
    return shapes;
}

QStringList brokenBounds(const QJsonValue &schema, const QJsonValue &value)
{
    QStringList faults;
    const auto bound = [&](const char *key, const QJsonValue &size, auto holds) {
        if (const QJsonValue limit = schema[key];
            isNumber(limit) && !holds(toDecimal(size), toDecimal(limit)))
            faults.append(Tr::tr("breaks %1: %2, with %3").arg(key, brief(limit), brief(size)));
    };
    const auto range = [&](const char *lowest, const char *highest, const QJsonValue &size) {
        bound(lowest, size, std::greater_equal());
        bound(highest, size, std::less_equal());
    };
    if (isNumber(value)) {
        range("minimum", "maximum", value);
        // In draft 4 and OpenAPI 3.0 these are flags on the plain bounds.
        bound(schema["exclusiveMinimum"].toBool() ? "minimum" : "exclusiveMinimum", value,
              std::greater());
        bound(schema["exclusiveMaximum"].toBool() ? "maximum" : "exclusiveMaximum", value,
              std::less());
    } else if (value.isString()) {
        range("minLength", "maxLength", codePoints(value.toString()));
    } else if (value.isArray()) {
        range("minItems", "maxItems", value.toArray().size());
    } else if (value.isObject()) {
        range("minProperties", "maxProperties", value.toObject().size());
    }
    faults.removeDuplicates();
    return faults;
}

QSet<QByteArray> distinctItems(const QJsonValue &array)
{
    QSet<QByteArray> distinct;
    for (const QJsonValue item : array.toArray())
        distinct.insert(canonicalJson(item));
    return distinct;
}

} // namespace

Result<> checkKeywords(const QJsonValue &schema)
{
    if (!schema.isObject() && !schema.isBool())
        return fail(Tr::tr("%1 stands where a schema must, such as {\"type\": \"string\"}.")
                        .arg(brief(schema)));
    const QJsonObject keywords = schema.toObject();
    for (auto keyword = keywords.begin(); keyword != keywords.end(); ++keyword) {
        if (const ShapeTest isValid = keywordShapes().value(keyword.key());
            isValid && !isValid(*keyword))
            return fail(Tr::tr("The schema's “%1: %2” is not valid, or not supported.")
                            .arg(keyword.key(), brief(*keyword)));
    }
    return {};
}

QStringList brokenAssertions(const QJsonValue &schema, const QJsonValue &value)
{
    QStringList faults;
    if (const QJsonValue type = schema["type"];
        !type.isUndefined() && std::ranges::none_of(typesIn(type), std::bind_front(hasType, value)))
        faults.append(
            Tr::tr("must be of type %1, not %2").arg(brief(type).remove(u'"'), brief(value)));
    if (schema["enum"].isArray() && !distinctItems(schema["enum"]).contains(canonicalJson(value)))
        faults.append(Tr::tr("must be one of %1, not %2").arg(brief(schema["enum"]), brief(value)));
    if (!schema["const"].isUndefined() && canonicalJson(schema["const"]) != canonicalJson(value))
        faults.append(Tr::tr("must be %1, not %2").arg(brief(schema["const"]), brief(value)));
    if (const QJsonValue divisor = schema["multipleOf"];
        isNumber(divisor) && isNumber(value)
        && toDecimal(value).isMultipleOf(toDecimal(divisor)) == false)
        faults.append(Tr::tr("must be a multiple of %1").arg(brief(divisor)));
    if (schema["uniqueItems"].toBool() && distinctItems(value).size() < value.toArray().size())
        faults.append(Tr::tr("has an item twice"));
    return faults + brokenBounds(schema, value);
}

} // namespace sw
