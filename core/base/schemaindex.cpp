#include "core/base/schemaindex.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QUrl>

namespace sw {
namespace {

QString documentOf(const QString &reference, const QString &base)
{
    const QString address = reference.section(u'#', 0, 0);
    return address.isEmpty() ? base : QUrl(base).resolved(QUrl(address)).toString();
}

QString fragmentOf(const QString &reference)
{
    return QUrl::fromPercentEncoding(reference.section(u'#', 1).toUtf8());
}

/// Follows known keywords only, since an `$id` within `const` or an unknown keyword names nothing.
QJsonArray subschemasOf(const QJsonValue &schema)
{
    QJsonArray all;
    for (const char *keyword : {"allOf", "anyOf", "oneOf", "not", "if", "then", "else", "items",
                                "prefixItems", "additionalItems", "unevaluatedItems", "contains",
                                "additionalProperties", "unevaluatedProperties", "propertyNames"}) {
        if (schema[keyword].isObject())
            all.append(schema[keyword]);
        for (const QJsonValue item : schema[keyword].toArray())
            all.append(item);
    }
    for (const char *keyword : {"$defs", "definitions", "properties", "patternProperties",
                                "dependentSchemas", "dependencies"}) {
        for (const QJsonValue member : schema[keyword].toObject())
            all.append(member);
    }
    return all;
}

} // namespace

SchemaIndex::SchemaIndex(const QJsonValue &root, bool refHidesSiblings)
    : m_refHidesSiblings(refHidesSiblings)
    , m_root(child({{}, "schema:/"}, root))
{
    add(m_root);
}

Subschema SchemaIndex::child(const Subschema &parent, const QJsonValue &json) const
{
    return {json,
            isBareReference(json) ? parent.base : documentOf(json["$id"].toString(), parent.base)};
}

bool SchemaIndex::isBareReference(const QJsonValue &schema) const
{
    return m_refHidesSiblings && schema["$ref"].isString();
}

std::optional<Subschema> SchemaIndex::resolve(const QString &reference, const QString &base) const
{
    const QString fragment = fragmentOf(reference);
    const bool isPointer = fragment.isEmpty() || fragment.startsWith(u'/');
    const auto named =
        m_named.constFind(documentOf(reference, base) + (isPointer ? QString() : u'#' + fragment));
    if (named == m_named.cend())
        return {};
    Subschema target = *named;
    for (QString &step : fragment.split(u'/').mid(1)) {
        bool isIndex = false;
        const qsizetype index = step.toInt(&isIndex);
        step.replace("~1", "/").replace("~0", "~");
        target = child(target,
                       target.json.isArray() && isIndex ? target.json[index] : target.json[step]);
    }
    return target.json.isUndefined() ? std::nullopt : std::optional(target);
}

std::optional<Subschema> SchemaIndex::resolveDynamic(const QString &reference,
                                                     const QStringList &scope) const
{
    const QString name = fragmentOf(reference);
    const auto isDynamic = [&](const std::optional<Subschema> &schema) {
        return schema && schema->json["$dynamicAnchor"] == name;
    };
    std::optional<Subschema> nearest = resolve(reference, scope.last());
    if (!isDynamic(nearest))
        return nearest;
    for (const QString &base : scope) {
        if (std::optional<Subschema> outer = resolve(u'#' + name, base); isDynamic(outer))
            return outer;
    }
    return nearest;
}

void SchemaIndex::add(const Subschema &schema)
{
    if (!m_named.contains(schema.base))
        m_named.insert(schema.base, schema);
    for (const QString &anchor :
         {schema.json["$anchor"].toString(), schema.json["$dynamicAnchor"].toString(),
          fragmentOf(schema.json["$id"].toString())}) {
        if (!anchor.isEmpty())
            m_named.insert(schema.base + u'#' + anchor, schema);
    }
    for (const QJsonValue json : subschemasOf(schema.json)) {
        if (json.isObject())
            add(child(schema, json));
    }
}

} // namespace sw
