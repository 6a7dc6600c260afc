#include "core/run/outputcheck.h"

#include "core/base/json.h"
#include "core/base/jsonschema.h"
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
            names.append(formatValue(item).left(300));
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
        return parseJson(json);
    const QJsonArray scalar = parseJson('[' + json + ']').value_or(QJsonValue()).toArray();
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
    if (schema["type"] == "string" && !(json && json->isString()))
        json = answer.trimmed();
    if (!json)
        return {Verdict::Unfit, {Tr::tr("The answer is not JSON: %1").arg(json.error().message)}};
    const Result<QStringList> faults = schemaFaults(schema, *json);
    if (!faults)
        return {Verdict::Uncheckable, {faults.error().message}};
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
