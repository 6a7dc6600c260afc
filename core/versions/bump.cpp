#include "core/versions/bump.h"

#include "core/base/exactjson.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/skill/fields.h"

#include <QJsonObject>
#include <QSet>

namespace sw {
namespace {

using Level = Bump::Level;

QJsonObject schemaOf(const ValueRule &rule)
{
    QJsonObject schema{
        {"type", typeName(rule.type)}, {"minimum", rule.minimum}, {"maximum", rule.maximum}};
    if (!rule.choices.isEmpty())
        schema.insert("enum", rule.choices);
    if (!rule.pattern.isEmpty())
        schema.insert("pattern", rule.pattern);
    if (rule.items)
        schema.insert("items", schemaOf(*rule.items));
    return schema;
}

/// A caller must supply a parameter only if neither a default nor the message does.
QJsonObject schemaOf(const QList<Parameter> &parameters)
{
    QJsonObject properties;
    QJsonArray required;
    for (const Parameter &parameter : parameters) {
        QJsonObject schema = schemaOf(parameter.rule);
        schema.insert("default", parameter.defaultValue);
        properties.insert(parameter.name, schema);
        if (parameter.required && parameter.defaultValue.isNull() && !parameter.takesMessage)
            required.append(parameter.name);
    }
    return {{"properties", properties}, {"required", required}};
}

bool isGiven(const QJsonValue &value)
{
    return !value.isNull() && !value.isUndefined();
}

QJsonArray typesOf(const QJsonValue &schema)
{
    const QJsonValue type = schema["type"];
    QJsonArray types = type.isString() ? QJsonArray() << type : type.toArray();
    return types.contains("number") ? types << "integer" : types;
}

/// Whether `wide` allows everything that `narrow` does. An empty list allows anything.
bool covers(const QJsonArray &wide, const QJsonArray &narrow)
{
    QSet<QByteArray> all;
    for (const QJsonValue choice : wide)
        all.insert(canonicalJson(choice));
    return wide.isEmpty()
           || (!narrow.isEmpty()
               && std::all_of(narrow.begin(), narrow.end(), [&](const QJsonValue &choice) {
                      return all.contains(canonicalJson(choice));
                  }));
}

/// Strips annotations such as `title`. A key whose value is a schema names a property, and stays.
QJsonValue withoutAnnotations(const QJsonValue &schema)
{
    static const QStringList annotations = {"title", "description", "examples", "$comment",
                                            "$schema"};
    QJsonArray items;
    for (const QJsonValue item : schema.toArray())
        items.append(withoutAnnotations(item));
    QJsonObject members;
    for (const QString &key : schema.toObject().keys()) {
        if (!annotations.contains(key) || schema[key].isObject())
            members.insert(key, key == "enum" || key == "const" ? schema[key]
                                                                : withoutAnnotations(schema[key]));
    }
    if (schema.isArray())
        return items;
    return schema.isObject() ? members : schema;
}

class Comparer final
{
public:
    Bump bump;

    void compare(const QJsonValue &before, const QJsonValue &after, const QString &what,
                 bool isOutput)
    {
        compareLists(typesOf(before), typesOf(after), Tr::tr("%1 has another type.").arg(what),
                     Tr::tr("%1 allows more types.").arg(what));
        compareLists(before["enum"].toArray(), after["enum"].toArray(),
                     Tr::tr("%1 no longer allows all the values that it did.").arg(what),
                     Tr::tr("%1 allows more values.").arg(what));
        compareConstraints(before, after, what);
        if (before["items"].isObject() || after["items"].isObject())
            compare(before["items"], after["items"], what, isOutput);
        compareProperties(before, after, what, isOutput);
    }

    void add(Level level, const QString &reason)
    {
        if (level > bump.level)
            bump = {level};
        if (level == bump.level && !bump.reasons.contains(reason))
            bump.reasons.append(reason);
    }

private:
    void compareLists(const QJsonArray &before, const QJsonArray &after, const QString &narrower,
                      const QString &wider)
    {
        if (!covers(after, before))
            add(Level::Major, narrower);
        else if (!covers(before, after))
            add(Level::Minor, wider);
    }

    void compareConstraints(const QJsonValue &before, const QJsonValue &after, const QString &what)
    {
        static const QStringList comparedApart = {"type", "enum", "items", "properties",
                                                  "required"};
        for (const QString &key : before.toObject().keys() + after.toObject().keys()) {
            const QJsonValue was = before[key];
            const QJsonValue now = after[key];
            if (comparedApart.contains(key) || was == now || (!isGiven(was) && !isGiven(now)))
                continue;
            const bool isLowerBound = key.startsWith("min") || key == "exclusiveMinimum";
            const bool isLooser =
                !isGiven(now) || (key == "additionalProperties" && now == true)
                || (isNumber(was) && isNumber(now) && key != "multipleOf" && key != "const"
                    && isLowerBound == (toDecimal(now) < toDecimal(was)));
            if (key == "default")
                add(Level::Minor, (isGiven(now) ? Tr::tr("%1 has another default.")
                                                : Tr::tr("%1 no longer has a default."))
                                      .arg(what));
            else if (isLooser)
                add(Level::Minor, Tr::tr("%1 has a looser “%2”.").arg(what, key));
            else
                add(Level::Major, Tr::tr("%1 is narrowed by its “%2”.").arg(what, key));
        }
    }

    void compareProperties(const QJsonValue &before, const QJsonValue &after, const QString &parent,
                           bool isOutput)
    {
        QStringList names = before["properties"].toObject().keys()
                            + after["properties"].toObject().keys()
                            + before["required"].toVariant().toStringList()
                            + after["required"].toVariant().toStringList();
        names.removeDuplicates();
        for (const QString &name : std::as_const(names)) {
            const QString what = isOutput ? Tr::tr("%1's field “%2”").arg(parent, name)
                                          : Tr::tr("The parameter “%1”").arg(name);
            const QJsonValue was = before["properties"][name];
            const QJsonValue now = after["properties"][name];
            const bool wasRequired = before["required"].toArray().contains(name);
            const bool isRequired = after["required"].toArray().contains(name);
            if (isGiven(was) && !isGiven(now))
                add(Level::Major, Tr::tr("%1 was removed.").arg(what));
            else if (isRequired && !wasRequired)
                add(Level::Major, Tr::tr("%1 is newly required.").arg(what));
            else if (wasRequired && !isRequired) // Consumers of the output rely on it.
                add(isOutput ? Level::Major : Level::Minor,
                    Tr::tr("%1 is no longer required.").arg(what));
            else if (!isGiven(was) && isGiven(now))
                add(Level::Minor, Tr::tr("%1 is new, and optional.").arg(what));
            if (isGiven(was) && isGiven(now))
                compare(was, now, what, isOutput);
        }
    }
};

} // namespace

Bump Bump::between(const Skill &before, const Skill &after)
{
    Comparer comparer;
    comparer.compare(schemaOf(before.parameters), schemaOf(after.parameters), {}, false);
    const QJsonValue oldOutput = withoutAnnotations(nodeOfField(before.yaml, u"output").toJson());
    const QJsonValue newOutput = withoutAnnotations(nodeOfField(after.yaml, u"output").toJson());
    if (oldOutput.isObject() && newOutput.isObject())
        comparer.compare(oldOutput, newOutput, Tr::tr("The output"), true);
    else if (oldOutput.isObject() || newOutput.isObject())
        comparer.add(Level::Major, oldOutput.isObject()
                                       ? Tr::tr("The output schema was removed.")
                                       : Tr::tr("The output is narrowed by a new schema."));
    comparer.add(Level::Patch, Tr::tr("Its parameters and its output are as they were."));
    return comparer.bump;
}

QVersionNumber Bump::appliedTo(const QVersionNumber &version) const
{
    if (level == Level::Major)
        return {version.majorVersion() + 1, 0, 0};
    if (level == Level::Minor)
        return {version.majorVersion(), version.minorVersion() + 1, 0};
    return {version.majorVersion(), version.minorVersion(), version.microVersion() + 1};
}

QString Bump::levelName() const
{
    switch (level) {
    case Level::Patch:
        return "patch";
    case Level::Minor:
        return "minor";
    case Level::Major:
        return "major";
    }
    Q_UNREACHABLE();
}

} // namespace sw
