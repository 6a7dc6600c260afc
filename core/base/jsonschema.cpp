#include "core/base/jsonschema.h"

#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/pattern.h"
#include "core/base/schemaindex.h"
#include "core/base/schemakeywords.h"
#include "core/base/tr.h"

#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonObject>
#include <QScopeGuard>
#include <QSet>

namespace sw {
namespace {

constexpr qsizetype maxFaults = 8;

/// Thrown to abort validation. It is not a violation, which `not` or `anyOf` could turn into a
/// pass.
struct CannotCheck
{
    QString cause;
};

/// One schema applied to one value.
struct Validation
{
    Subschema schema;
    QJsonValue value;
    QString path;
    QStringList faults;
    QSet<qsizetype> evaluated; ///< Positions of the items or members that some keyword has covered.

    QJsonValue operator[](const char *keyword) const
    {
        return schema.json[QLatin1StringView(keyword)];
    }
    bool has(const char *keyword) const { return !(*this)[keyword].isUndefined(); }
    bool isValid() const { return faults.isEmpty(); }

    void addFault(const QString &predicate)
    {
        faults.append((path.isEmpty() ? Tr::tr("The answer") : path) + u' ' + predicate);
    }

    void absorb(const Validation &other)
    {
        faults += other.faults;
        evaluated += other.evaluated;
    }

    QString pathOf(const QString &name) const { return path.isEmpty() ? name : path + u'.' + name; }
    QString pathOf(qsizetype index) const { return path + u'[' + QString::number(index) + u']'; }
};

class Validator final
{
public:
    Validator(const QJsonValue &schema, bool refHidesSiblings)
        : m_index(schema, refHidesSiblings)
    {
    }

    QStringList faultsOf(const QJsonValue &value)
    {
        return validate(m_index.root(), value, {}).faults;
    }

private:
    Validation validate(Subschema schema, const QJsonValue &value, const QString &path)
    {
        if (m_scope.size() > 4 * limits::nestingLevels || m_deadline.hasExpired())
            throw CannotCheck{
                Tr::tr("The schema refers to itself without end, or is too costly to check.")};
        if (m_index.isBareReference(schema.json))
            schema.json = QJsonObject{{"$ref", schema.json["$ref"]}};
        if (const Result<> usable = checkKeywords(schema.json); !usable)
            throw CannotCheck{usable.error().message};
        Validation result{schema, value, path};
        if (schema.json == QJsonValue(false))
            result.addFault(Tr::tr("is not allowed"));
        if (schema.json.isBool())
            return result;

        m_scope.append(schema.base);
        const auto leave = qScopeGuard([this] { m_scope.removeLast(); });
        for (const QString &fault : brokenAssertions(schema.json, value))
            result.addFault(fault);
        if (const QString pattern = result["pattern"].toString();
            !pattern.isEmpty() && isText(value) && !matches(pattern, value.toString()))
            result.addFault(Tr::tr("must match %1").arg(pattern));
        followReferences(result);
        applyCombinations(result);
        if (value.isObject()) {
            applyDependencies(result);
            applyToMembers(result);
        } else if (value.isArray()) {
            applyContains(result);
            applyToItems(result);
        }
        result.faults = result.faults.mid(0, maxFaults);
        return result;
    }

    Validation inPlace(const Validation &parent, const QJsonValue &schema)
    {
        return validate(m_index.child(parent.schema, schema), parent.value, parent.path);
    }

    void descend(Validation &parent, const QJsonValue &schema, const QJsonValue &value,
                 const QString &path)
    {
        if (!schema.isUndefined() && parent.faults.size() < maxFaults)
            parent.faults += validate(m_index.child(parent.schema, schema), value, path).faults;
    }

    bool matches(const QString &pattern, const QString &text)
    {
        if (!m_patterns.contains(pattern))
            m_patterns.insert(pattern, compilePattern(pattern, {PatternDialect::JsonSchema}));
        if (const Result<QRegularExpression> &expression = m_patterns[pattern];
            expression && text.size() <= limits::patternedCharacters) {
            if (const QRegularExpressionMatch match = expression->match(text); match.isValid())
                return match.hasMatch();
        }
        throw CannotCheck{
            Tr::tr("The pattern %1 is invalid, or too costly to run on this text.").arg(pattern)};
    }

    void followReferences(Validation &result)
    {
        const auto follow = [&](const QString &reference, const std::optional<Subschema> &target) {
            if (!target)
                throw CannotCheck{Tr::tr("The schema has no %1.").arg(reference)};
            result.absorb(validate(*target, result.value, result.path));
        };
        if (const QString reference = result["$ref"].toString(); result.has("$ref"))
            follow(reference, m_index.resolve(reference, result.schema.base));
        if (const QString reference = result["$dynamicRef"].toString(); result.has("$dynamicRef"))
            follow(reference, m_index.resolveDynamic(reference, m_scope));
    }

    /// Returns whether the value is valid against `schema`. Only then do the members and items that
    /// `schema` evaluated count as evaluated.
    bool tryInPlace(Validation &result, const QJsonValue &schema)
    {
        const Validation attempt = inPlace(result, schema);
        if (attempt.isValid())
            result.absorb(attempt);
        return attempt.isValid();
    }

    void applyCombinations(Validation &result)
    {
        const auto countValid = [&](const char *keyword) {
            const QJsonArray choices = result[keyword].toArray();
            return std::count_if(choices.begin(), choices.end(), [&](const QJsonValue &choice) {
                return tryInPlace(result, choice);
            });
        };
        for (const QJsonValue part : result["allOf"].toArray())
            result.absorb(inPlace(result, part));
        if (result.has("anyOf") && countValid("anyOf") == 0)
            result.addFault(Tr::tr("fits none of the choices in anyOf"));
        if (result.has("oneOf") && countValid("oneOf") != 1)
            result.addFault(Tr::tr("must fit exactly one of the choices in oneOf"));
        if (result.has("not") && inPlace(result, result["not"]).isValid())
            result.addFault(Tr::tr("fits what it must not"));
        if (!result.has("if"))
            return;
        if (const char *branch = tryInPlace(result, result["if"]) ? "then" : "else";
            result.has(branch))
            result.absorb(inPlace(result, result[branch]));
    }

    void applyDependencies(Validation &result)
    {
        const QJsonObject object = result.value.toObject();
        const auto require = [&](const QJsonValue &names) {
            for (const QJsonValue name : names.toArray()) {
                if (!object.contains(name.toString()))
                    result.addFault(Tr::tr("lacks “%1”").arg(name.toString()));
            }
        };
        require(result["required"]);
        for (const char *keyword : {"dependentRequired", "dependentSchemas", "dependencies"}) {
            const QJsonObject dependencies = result[keyword].toObject();
            for (auto each = dependencies.begin(); each != dependencies.end(); ++each) {
                if (!object.contains(each.key()))
                    continue;
                if (each->isArray())
                    require(*each);
                else
                    result.absorb(inPlace(result, *each));
            }
        }
    }

    void applyToMembers(Validation &result)
    {
        const QJsonObject object = result.value.toObject();
        const QJsonObject patterns = result["patternProperties"].toObject();
        for (auto member = object.begin(); member != object.end(); ++member) {
            const QString path = result.pathOf(member.key());
            QList<QJsonValue> schemas = {result["properties"][member.key()]};
            for (auto pattern = patterns.begin(); pattern != patterns.end(); ++pattern) {
                if (matches(pattern.key(), member.key()))
                    schemas.append(*pattern);
            }
            schemas.removeIf(std::mem_fn(&QJsonValue::isUndefined));
            const qsizetype position = member - object.begin();
            if (schemas.isEmpty() && result.has("additionalProperties"))
                schemas.append(result["additionalProperties"]);
            if (schemas.isEmpty() && result.has("unevaluatedProperties")
                && !result.evaluated.contains(position))
                schemas.append(result["unevaluatedProperties"]);
            for (const QJsonValue &schema : std::as_const(schemas)) {
                descend(result, schema, *member, path);
                result.evaluated.insert(position);
            }
            descend(result, result["propertyNames"], member.key(), path);
        }
    }

    void applyContains(Validation &result)
    {
        if (!result.has("contains"))
            return;
        const Subschema wanted = m_index.child(result.schema, result["contains"]);
        const QJsonArray items = result.value.toArray();
        double count = 0;
        for (qsizetype i = 0; i < items.size(); ++i) {
            if (validate(wanted, items[i], {}).isValid()) {
                ++count;
                result.evaluated.insert(i);
            }
        }
        if (count < numberIn<double>(result["minContains"]).value_or(1))
            result.addFault(Tr::tr("has too few of the items that “contains” describes"));
        if (count > numberIn<double>(result["maxContains"]).value_or(count))
            result.addFault(Tr::tr("has too many of the items that “contains” describes"));
    }

    void applyToItems(Validation &result)
    {
        const QJsonArray items = result.value.toArray();
        const bool isOldTuple = result["items"].isArray();
        const QJsonArray leading = result[isOldTuple ? "items" : "prefixItems"].toArray();
        const QJsonValue rest = result[isOldTuple ? "additionalItems" : "items"];
        for (qsizetype i = 0; i < items.size(); ++i) {
            QJsonValue schema = i < leading.size() ? leading[i] : rest;
            if (schema.isUndefined() && !result.evaluated.contains(i))
                schema = result["unevaluatedItems"];
            descend(result, schema, items[i], result.pathOf(i));
            if (!schema.isUndefined())
                result.evaluated.insert(i);
        }
    }

    const SchemaIndex m_index;
    const QDeadlineTimer m_deadline{std::chrono::seconds(1)};
    QStringList m_scope; ///< The base URIs of the schemas being applied, outermost first.
    QHash<QString, Result<QRegularExpression>> m_patterns;
};

} // namespace

Result<QStringList> schemaFaults(const QJsonValue &schema, const QJsonValue &value)
{
    const QString draft = schema["$schema"].toString();
    try {
        const QStringList faults = Validator(schema, draft.contains("/draft-0")).faultsOf(value);
        // `definitions` is a draft 7 keyword, so the author may expect that draft's `$ref` rules.
        if (draft.isEmpty() && schema["definitions"].isObject()
            && faults.isEmpty() != Validator(schema, true).faultsOf(value).isEmpty())
            return fail(
                Tr::tr("Draft 7 ignores the keywords beside “$ref” and later drafts do not, "
                       "which decides this answer. Name the draft in “$schema”."));
        return faults;
    } catch (const CannotCheck &problem) {
        return fail(problem.cause);
    }
}

} // namespace sw
