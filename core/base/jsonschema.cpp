#include "core/base/jsonschema.h"

#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>

#include <cmath>

namespace sw {
namespace {

constexpr qsizetype maxFaults = 8;

/// Ends a check that cannot be finished, which is no verdict that `not` or `anyOf` may turn around.
struct CannotCheck
{
    QString cause;
};

QString brief(const QJsonValue &value)
{
    constexpr qsizetype maxLength = 80;
    return abridged(QString::fromUtf8(compactJson(value)), maxLength);
}

QJsonArray asList(const QJsonValue &value)
{
    return value.isArray() ? value.toArray()
                           : (value.isUndefined() ? QJsonArray() : QJsonArray() << value);
}

bool hasType(const QJsonValue &value, const QString &type)
{
    static const QHash<QString, QJsonValue::Type> types = {
        {"string", QJsonValue::String},  {"number", QJsonValue::Double},
        {"integer", QJsonValue::Double}, {"boolean", QJsonValue::Bool},
        {"array", QJsonValue::Array},    {"object", QJsonValue::Object},
        {"null", QJsonValue::Null}};
    // An unknown type never counts against an answer. Unquoted, YAML's `null` arrives as no text.
    const QString name = type.isEmpty() ? "null" : type;
    return types.value(name, value.type()) == value.type()
           && (name != "integer" || std::trunc(value.toDouble()) == value.toDouble());
}

bool matches(const QString &pattern, const QString &text)
{
    const QRegularExpression expression("(*LIMIT_MATCH=1000000)" + pattern);
    const bool canRun = expression.isValid() && !pattern.contains("(*LIMIT_")
                        && text.size() <= limits::patternedCharacters;
    const QRegularExpressionMatch match =
        canRun ? expression.match(text) : QRegularExpressionMatch();
    if (!canRun || !match.isValid())
        throw CannotCheck{
            Tr::tr("The pattern %1 is invalid, or too costly to run on this text.").arg(pattern)};
    return match.hasMatch();
}

class Check final
{
public:
    explicit Check(const QJsonValue &root)
        : m_root(root)
    {
    }

    QStringList faultsOf(const QJsonValue &schema, const QJsonValue &value, const QString &path,
                         int depth)
    {
        if (depth > 4 * limits::nestingLevels || m_deadline.hasExpired())
            throw CannotCheck{
                Tr::tr("The schema refers to itself without end, or is too costly to check.")};
        Place place{schema, value, path, depth + 1};
        if (schema == QJsonValue(false))
            place.add(Tr::tr("is not allowed"));
        if (!schema.isObject())
            return place.faults;
        checkValue(place);
        checkBounds(place);
        checkCombinations(place);
        if (value.isObject())
            checkProperties(place);
        if (value.isArray())
            checkItems(place);
        return place.faults.mid(0, maxFaults);
    }

private:
    struct Place
    {
        QJsonValue schema;
        QJsonValue value;
        QString path;
        int depth = 0;
        QStringList faults;

        void add(const QString &fault)
        {
            faults.append((path.isEmpty() ? Tr::tr("The answer") : path) + u' ' + fault);
        }
    };

    void descend(Place &place, const QJsonValue &schema, const QJsonValue &value,
                 const QString &path)
    {
        if (place.faults.size() < maxFaults)
            place.faults += faultsOf(schema, value, path, place.depth);
    }

    bool fits(const Place &place, const QJsonValue &schema)
    {
        return faultsOf(schema, place.value, {}, place.depth).isEmpty();
    }

    static void checkValue(Place &place)
    {
        const QJsonValue &schema = place.schema;
        const QJsonValue &value = place.value;
        const QJsonArray types = asList(schema["type"]);
        if (!types.isEmpty()
            && std::none_of(types.begin(), types.end(), [&](const QJsonValue &type) {
                   return hasType(value, type.toString());
               }))
            place.add(Tr::tr("must be of type %1, not %2")
                          .arg(brief(schema["type"]).remove(u'"'), brief(value)));
        if (schema["enum"].isArray() && !schema["enum"].toArray().contains(value))
            place.add(Tr::tr("must be one of %1, not %2").arg(brief(schema["enum"]), brief(value)));
        if (!schema["const"].isUndefined() && schema["const"] != value)
            place.add(Tr::tr("must be %1, not %2").arg(brief(schema["const"]), brief(value)));
        if (value.isString() && schema["pattern"].isString()
            && !matches(schema["pattern"].toString(), value.toString()))
            place.add(Tr::tr("must match %1").arg(schema["pattern"].toString()));
        const double quotient = value.toDouble() / schema["multipleOf"].toDouble(1);
        if (schema["multipleOf"].isDouble() && std::abs(quotient - std::round(quotient)) > 1e-9)
            place.add(Tr::tr("must be a multiple of %1").arg(brief(schema["multipleOf"])));
    }

    static void checkBounds(Place &place)
    {
        const QJsonValue &value = place.value;
        const auto bound = [&](const char *key, double size, auto holds) {
            if (const QJsonValue limit = place.schema[key];
                limit.isDouble() && !holds(size, limit.toDouble()))
                place.add(Tr::tr("breaks %1: %2, with %3").arg(key, brief(limit), brief(size)));
        };
        const auto range = [&](const char *lowest, const char *highest, double size) {
            bound(lowest, size, std::greater_equal());
            bound(highest, size, std::less_equal());
        };
        if (value.isDouble()) {
            range("minimum", "maximum", value.toDouble());
            bound("exclusiveMinimum", value.toDouble(), std::greater());
            bound("exclusiveMaximum", value.toDouble(), std::less());
        } else if (value.isString()) {
            range("minLength", "maxLength", double(codePoints(value.toString())));
        } else if (value.isArray()) {
            range("minItems", "maxItems", double(value.toArray().size()));
        } else if (value.isObject()) {
            range("minProperties", "maxProperties", double(value.toObject().size()));
        }
    }

    void checkCombinations(Place &place)
    {
        const QJsonValue &schema = place.schema;
        const auto countFitting = [&](const char *key) {
            const QJsonArray choices = schema[key].toArray();
            return std::count_if(choices.begin(), choices.end(),
                                 [&](const QJsonValue &choice) { return fits(place, choice); });
        };
        if (const QString reference = schema["$ref"].toString(); !reference.isEmpty()) {
            QJsonValue target = reference == u'#' || reference.startsWith("#/")
                                    ? m_root
                                    : QJsonValue(QJsonValue::Undefined);
            for (QString &step : reference.split(u'/').mid(1))
                target = target.isArray() ? target[step.toInt()]
                                          : target[step.replace("~1", "/").replace("~0", "~")];
            if (target.isUndefined())
                throw CannotCheck{Tr::tr("The schema has no %1.").arg(reference)};
            descend(place, target, place.value, place.path);
        }
        for (const QJsonValue part : schema["allOf"].toArray())
            descend(place, part, place.value, place.path);
        if (schema["anyOf"].isArray() && countFitting("anyOf") == 0)
            place.add(Tr::tr("fits none of the choices in anyOf"));
        if (schema["oneOf"].isArray() && countFitting("oneOf") != 1)
            place.add(Tr::tr("must fit exactly one of the choices in oneOf"));
        if (!schema["not"].isUndefined() && fits(place, schema["not"]))
            place.add(Tr::tr("fits what it must not"));
        if (!schema["if"].isUndefined())
            descend(place, schema[fits(place, schema["if"]) ? "then" : "else"], place.value,
                    place.path);
    }

    void checkProperties(Place &place)
    {
        const QJsonValue &schema = place.schema;
        const QJsonObject object = place.value.toObject();
        const QJsonObject patterns = schema["patternProperties"].toObject();
        QJsonArray required = schema["required"].toArray();
        for (auto member = object.begin(); member != object.end(); ++member) {
            const QString path =
                place.path.isEmpty() ? member.key() : place.path + u'.' + member.key();
            QJsonArray schemas = asList(schema["properties"][member.key()]);
            for (auto pattern = patterns.begin(); pattern != patterns.end(); ++pattern) {
                if (matches(pattern.key(), member.key()))
                    schemas.append(*pattern);
            }
            for (const QJsonValue each :
                 schemas.isEmpty() ? asList(schema["additionalProperties"]) : schemas)
                descend(place, each, *member, path);
            descend(place, schema["propertyNames"], member.key(), path);
            for (const QJsonValue name : schema["dependentRequired"][member.key()].toArray())
                required.append(name);
        }
        for (const QJsonValue name : std::as_const(required)) {
            if (!object.contains(name.toString()))
                place.add(Tr::tr("lacks “%1”").arg(name.toString()));
        }
    }

    void checkItems(Place &place)
    {
        const QJsonValue &schema = place.schema;
        const QJsonArray items = place.value.toArray();
        const bool isOldTuple = schema["items"].isArray();
        const QJsonArray leading = schema[isOldTuple ? "items" : "prefixItems"].toArray();
        QSet<QByteArray> distinct;
        bool contains = schema["contains"].isUndefined();
        for (qsizetype i = 0; i < items.size(); ++i) {
            descend(place,
                    i < leading.size() ? leading[i]
                                       : schema[isOldTuple ? "additionalItems" : "items"],
                    items[i], place.path + u'[' + QString::number(i) + u']');
            contains =
                contains || faultsOf(schema["contains"], items[i], {}, place.depth).isEmpty();
            if (schema["uniqueItems"].toBool())
                distinct.insert(compactJson(items[i]));
        }
        if (schema["uniqueItems"].toBool() && distinct.size() < items.size())
            place.add(Tr::tr("has an item twice"));
        if (!contains)
            place.add(Tr::tr("lacks the item that “contains” describes"));
    }

    const QJsonValue m_root;
    const QDeadlineTimer m_deadline{std::chrono::seconds(1)};
};

} // namespace

Result<QStringList> schemaFaults(const QJsonValue &schema, const QJsonValue &value)
{
    try {
        return Check(schema).faultsOf(schema, value, {}, 0);
    } catch (const CannotCheck &problem) {
        return fail(problem.cause);
    }
}

} // namespace sw
