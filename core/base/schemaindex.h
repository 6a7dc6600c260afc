#pragma once

#include <QHash>
#include <QJsonValue>
#include <QStringList>

#include <optional>

namespace sw {

/// A part of a JSON Schema, with the URI against which its references are resolved.
struct Subschema
{
    QJsonValue json;
    QString base;
};

/// Resolves the references within one JSON Schema. Nothing is ever fetched.
class SchemaIndex final
{
public:
    /// Up to draft 7, `$ref` hides the keywords beside it.
    SchemaIndex(const QJsonValue &root, bool refHidesSiblings);

    const Subschema &root() const { return m_root; }

    /// Pairs `json`, a schema nested in `parent`, with its base URI.
    Subschema child(const Subschema &parent, const QJsonValue &json) const;

    /// Whether `schema` has a `$ref` that hides its other keywords.
    bool isBareReference(const QJsonValue &schema) const;

    std::optional<Subschema> resolve(const QString &reference, const QString &base) const;

    /// `scope` has the base URIs of the schemas that led to the reference, outermost first.
    std::optional<Subschema> resolveDynamic(const QString &reference,
                                            const QStringList &scope) const;

private:
    void add(const Subschema &schema);

    const bool m_refHidesSiblings;
    Subschema m_root;
    QHash<QString, Subschema> m_named; ///< By URI, with a fragment for an anchor.
};

} // namespace sw
