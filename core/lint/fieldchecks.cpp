#include "core/lint/fieldchecks.h"

#include "core/base/exactjson.h"
#include "core/base/pattern.h"
#include "core/base/tr.h"
#include "core/lint/fixes.h"
#include "core/skill/outline.h"

#include <QRegularExpression>

namespace sw {
namespace {

Finding fieldFinding(const Skill &skill, const FieldPath &path, Severity severity,
                     const QString &code, const QString &message, std::optional<Fix> fix = {})
{
    return {{severity, code, lineOfField(skill, path), message}, std::move(fix)};
}

void checkParameter(Findings &findings, const Skill &skill, const Parameter &parameter)
{
    const FieldPath path = {"parameters", parameter.name};
    const FieldPath defaultPath = path + FieldPath{"default"};
    if (const auto accepted = parameter.rule.accept(parameter.defaultValue);
        !accepted && !parameter.defaultValue.isNull()) {
        findings.append(fieldFinding(
            skill, defaultPath, Severity::Warning, "parameter-default",
            Tr::tr("The default of “%1” breaks its own rule. %2")
                .arg(parameter.name, accepted.error().message),
            settingField(Tr::tr("Remove the default"), Fix::Kind::Choice, defaultPath, {})));
    }
    if (skill.instructions.contains(u'{' + parameter.name + u'}'))
        return;
    // An unused parameter's value is listed after the instructions, which may refer to it by name.
    const bool isMentioned = skill.instructions.contains(parameter.name, Qt::CaseInsensitive);
    findings.append(fieldFinding(
        skill, path, isMentioned ? Severity::Hint : Severity::Warning, "unused-parameter",
        Tr::tr("The instructions have no {%1}, so its value is only listed after them.")
            .arg(parameter.name),
        settingField(Tr::tr("Remove the parameter"), Fix::Kind::Choice, path, {})));
}

bool saysWhenToUse(const Skill &skill)
{
    static const QRegularExpression occasion(
        uR"(\b(?:when|whenever|if (?:the |a )?(?:user|you|someone)|use[ds]? (?:this|it|for|to|on|in|after|before|during|if|as|only|proactively|with))\b)"
        uR"(|\b(?:trigger|invoke|activate|useful for|ideal for|best for|for (?:tasks|requests|questions)|asks? (?:for|to|about)|asked))"
        uR"(|\b(?:quand|lorsque|utilise|déclench|cuando|quando|wenn|verwende|когда|использ))"
        uR"(|当|當|时[，,。使调]|時|用于|用於|适用|適用|适合|触发|觸發|场景|とき|場合|때|경우)"_s,
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    // A skill that only the user can invoke need not say when to use it.
    return skill.description.contains(occasion) || !skill.yaml["when_to_use"].isNull()
           || skill.yaml["disable-model-invocation"].isTrue();
}

void checkOwnKeys(Findings &findings, const Skill &skill)
{
    for (const YamlNode &node :
         skill.yaml["metadata"]["skillwright"].children.mid(0, maxFindingsOfAKind)) {
        const bool isOurs = placesOfField(node.key).first().size() > 1 || node.key == "notes";
        if (!isOurs) {
            findings.append(
                Finding{{Severity::Warning, "unknown-field", node.line,
                         Tr::tr("“%1” is no field of Skillwright's, so it has no effect here.")
                             .arg(node.key)}});
        }
    }
}

void checkTypes(Findings &findings, const Skill &skill)
{
    for (const FieldPath &path :
         {FieldPath{"timeout"}, {"model", "temperature"}, {"model", "max_tokens"}}) {
        if (isText(fieldValue(skill, path))) {
            findings.append(
                fieldFinding(skill, path, Severity::Warning, "field-type",
                             Tr::tr("“%1” must be a number, so it is ignored.").arg(path.last())));
        }
    }
    const FieldPath patterns = {"route", "patterns"};
    for (const QJsonValue pattern : fieldValue(skill, patterns).toArray()) {
        if (const auto expression = compilePattern(pattern.toString()); !expression) {
            findings.append(fieldFinding(skill, patterns, Severity::Warning, "field-type",
                                         Tr::tr("“%1” is no regular expression: %2.")
                                             .arg(pattern.toString(), expression.error().message)));
            break;
        }
    }
    const YamlNode &version = nodeOfField(skill.yaml, u"version");
    if (const QString asNumber = formatValue(toDouble(version.toJson()));
        isNumber(version.toJson()) && asNumber != version.text && !version.text.endsWith(".0")) {
        const RangeEdit quoted{skill.rangeOf(version), u'"' + version.text + u'"'};
        findings.append(
            fieldFinding(skill, {"version"}, Severity::Warning, "version-as-number",
                         Tr::tr("Other tools read this version as the number %1.").arg(asNumber),
                         Fix{Tr::tr("Add quotes"), Fix::Kind::Safe,
                             [quoted](const Skill &same) { return quoted.appliedTo(same.text); }}));
    }
}

} // namespace

Findings checkFields(const Skill &skill)
{
    constexpr qsizetype advisedLines = 500;
    Findings findings;
    for (const Parameter &parameter : skill.parameters)
        checkParameter(findings, skill, parameter);
    if (!skill.description.isEmpty() && !saysWhenToUse(skill)) {
        findings.append(fieldFinding(
            skill, {"description"}, Severity::Hint, "no-occasion",
            Tr::tr("The description does not say when to use the skill, and a model chooses by it "
                   "alone. Add a sentence such as “Use when…”.")));
    }
    if (const qsizetype lines = skill.instructions.count(u'\n') + 1; lines > advisedLines) {
        findings.append(
            fieldFinding(skill, {"instructions"}, Severity::Hint, "long-instructions",
                         Tr::tr("The instructions have %L1 lines; the specification advises "
                                "under %2. Details can go "
                                "into files that are read when needed.")
                             .arg(lines)
                             .arg(advisedLines)));
    }
    if (const YamlNode &output = skill.yaml["output"]; output["type"].isScalar()) {
        findings.append(
            Finding{{Severity::Hint, "misplaced-output", output.line,
                     Tr::tr("Answers are not checked against a schema here. Move “output” "
                            "under metadata.skillwright.")}});
    }
    checkOwnKeys(findings, skill);
    checkTypes(findings, skill);
    return findings;
}

} // namespace sw
