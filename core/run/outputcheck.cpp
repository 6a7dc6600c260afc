#include "core/run/outputcheck.h"

#include "core/base/exactjson.h"
#include "core/base/json.h"
#include "core/base/jsonschema.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/skill/fields.h"
#include "core/skill/parameter.h"
#include "core/skill/sections.h"

namespace sw {
namespace {

using Verdict = OutputCheck::Verdict;

QStringList whatIsMissing(const QJsonValue &answer)
{
    constexpr qsizetype maxShown = 20;
    for (const char *key : {"missing", "missing_fields", "reason", "message"}) {
        QStringList names;
        for (const QJsonValue item :
             answer[key].isArray() ? answer[key].toArray() : QJsonArray() << answer[key])
            names.append(firstCodePoints(formatValue(item), 300));
        names.removeAll(QString());
        if (!names.isEmpty())
            return names.mid(0, maxShown);
    }
    return {};
}

} // namespace

const QStringList &verdictNames()
{
    static const QStringList names = {"unchecked", "fits", "unfit", "insufficient", "uncheckable"};
    return names;
}

QJsonValue outputSchemaOf(const Skill &skill)
{
    const YamlNode &schema = nodeOfField(skill.yaml, u"output");
    return schema.isMapping() ? schema.toJson() : QJsonValue();
}

Result<QJsonValue> jsonOfAnswer(const QString &answer)
{
    const QString text = answer.trimmed();
    // In brackets, so that a bare number or string parses too.
    const QByteArray json = withoutFences(text, {0, text.size()}).in(text).toUtf8();
    if (json.startsWith('{') || json.startsWith('['))
        return parseExactJson(json);
    const QJsonArray scalar = parseExactJson('[' + json + ']').value_or(QJsonValue()).toArray();
    if (scalar.size() != 1)
        return fail(Tr::tr("it is text, or has text around its JSON"));
    return scalar.first();
}

OutputCheck checkOutput(const QString &answer, const QJsonValue &schema)
{
    if (const Result<QJsonValue> json = jsonOfAnswer(answer);
        json && (*json)["status"] == "insufficient")
        return {Verdict::Insufficient, whatIsMissing(*json)};
    return schema.isObject() ? checkAgainstSchema(answer, schema) : OutputCheck();
}

OutputCheck checkAgainstSchema(const QString &answer, const QJsonValue &schema)
{
    Result<QJsonValue> json = jsonOfAnswer(answer);
    // Where a string is wanted, plain text will do. A bare `42` could be that, or a number.
    const bool mayBeText = schema["type"] == "string"
                           && !(json && (isText(*json) || json->isObject() || json->isArray()));
    const bool constrainsText =
        schema["pattern"].isString() || schema["enum"].isArray() || schema["const"].isString();
    const bool isAmbiguous = mayBeText && json && !constrainsText;
    if (mayBeText)
        json = answer.trimmed();
    if (!json)
        return {Verdict::Unfit, {Tr::tr("The answer is not JSON: %1").arg(json.error().message)}};
    const Result<QStringList> faults = schemaFaults(schema, *json);
    if (!faults)
        return {Verdict::Uncheckable, {faults.error().message}};
    if (faults->isEmpty() && isAmbiguous)
        return {Verdict::Uncheckable,
                {Tr::tr("As text it fits, and as JSON it is no string. Give the schema a pattern "
                        "or an enum that allows it.")}};
    return {faults->isEmpty() ? Verdict::Fits : Verdict::Unfit, *faults};
}

QString describe(const OutputCheck &check)
{
    switch (check.verdict) {
    case Verdict::Fits:
        return Tr::tr("Fits the output schema");
    case Verdict::Unfit:
        return Tr::tr("This does not fit the output schema.\n• %1").arg(check.details.join("\n• "));
    case Verdict::Insufficient:
        return check.details.isEmpty()
                   ? Tr::tr("Insufficient: the model lacks something, and does not say what.")
                   : Tr::tr("Insufficient. The model lacks: %1").arg(check.details.join(", "));
    case Verdict::Uncheckable:
        return Tr::tr("This could not be checked against the output schema. %1")
            .arg(check.details.value(0));
    default:
        return {};
    }
}

} // namespace sw
