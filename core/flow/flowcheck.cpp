#include "core/flow/flowcheck.h"

#include "core/base/tr.h"
#include "core/library/readablefiles.h"
#include "core/run/outputcheck.h"
#include "core/run/prompt.h"

#include <QRegularExpression>

namespace sw {
namespace {

/// Whether a value of `schema` satisfies `rule`. Any value converts to a string, and an integer to
/// a number.
bool fits(const QJsonValue &schema, const ValueRule &rule)
{
    const std::optional<ValueType> type = typeNamed(schema["type"].toString());
    if (!type || rule.type == ValueType::String)
        return true;
    if (type == ValueType::Array && rule.type == ValueType::Array)
        return !rule.items || fits(schema["items"], *rule.items);
    return type == rule.type || (type == ValueType::Integer && rule.type == ValueType::Number);
}

class Checker final
{
public:
    Checker(const Flow &flow, const SkillSet &skills)
        : m_flow(flow)
        , m_skills(skills)
    {
        for (const FlowStep &step : flow.steps)
            m_schemas.insert(step.id, outputSchemaOf(step, skills));
    }

    QList<FlowProblem> problems;

    void checkStep(const FlowStep &step)
    {
        m_stepId = step.id;
        checkReferences(step.references());
        checkMalformedReferences((step.arguments + QStringList{step.input}).join(u'\n'));
        if (!step.reviews.isEmpty())
            checkReview(step);
        if (!step.isScript() && step.input.trimmed().isEmpty())
            report(Tr::tr("It has no input. Connect the message or another step to it."));
        if (step.isScript())
            checkScript(step);
        else
            checkSetup(step.setup);
    }

    void checkWhole()
    {
        m_stepId.clear();
        if (m_flow.steps.isEmpty())
            report(Tr::tr("This flow has no steps."));
        checkReferences(referencesIn(m_flow.answer));
        checkMalformedReferences(m_flow.answer);
        const QStringList cycle = m_flow.findCycle();
        m_stepId = cycle.value(0);
        if (!cycle.isEmpty())
            report(Tr::tr("These steps wait for each other: %1.").arg(cycle.join(" → ")));
    }

private:
    void report(const QString &message)
    {
        if (problems.isEmpty() || problems.last().step != m_stepId
            || problems.last().message != message)
            problems.append({m_stepId, message});
    }

    QJsonValue schemaOf(const Reference &reference) const
    {
        return schemaAt(m_schemas.value(reference.source), reference.path);
    }

    void checkReferences(const QList<Reference> &references)
    {
        for (const Reference &reference : references) {
            if (reference.source != messageSource && !m_flow.step(reference.source))
                report(Tr::tr("There is no step “%1”. For the text %2, double the braces.")
                           .arg(reference.source, reference.text()));
            else if (schemaOf(reference).isUndefined())
                report(Tr::tr("The output of “%1” has no field “%2”.")
                           .arg(reference.source, reference.path.join(u'.')));
        }
    }

    /// Reports a malformed reference, which would otherwise be sent as literal text.
    void checkMalformedReferences(const QString &text)
    {
        static const QRegularExpression braces(
            uR"((?<!\{)[{｛]\s*([\p{L}\p{N}_-]+)(?:[.。\[][^{}\n]*)?\s*[}｝])"_s);
        for (const QRegularExpressionMatch &match : braces.globalMatch(text)) {
            if ((match.captured(1) == messageSource || m_flow.step(match.captured(1)))
                && !wholeReference(match.captured()))
                report(Tr::tr("%1 is not a reference. Write {step}, {step.field} or {step.list.0}.")
                           .arg(match.captured()));
        }
    }

    void checkReview(const FlowStep &step)
    {
        const FlowStep *reviewed = m_flow.step(step.reviews);
        if (!reviewed) {
            report(Tr::tr("There is no step “%1” to review.").arg(step.reviews));
            return;
        }
        if (reviewed->isScript() || !reviewed->reviews.isEmpty())
            report(Tr::tr("“%1” is a script or a review, so nothing can be sent back to it.")
                       .arg(reviewed->id));
        if (m_flow.reviewerOf(reviewed->id) != &step)
            report(Tr::tr("“%1” has a review already.").arg(reviewed->id));
        if (std::ranges::count(step.references(), reviewed->id, &Reference::source) == 0)
            report(Tr::tr("Its input lacks {%1}, which it is to review.").arg(reviewed->id));
        if (schemaAt(m_schemas.value(step.id), {"verdict"}).isUndefined())
            report(Tr::tr("A review answers with a “verdict”, and this one's output has no such "
                          "field."));
    }

    void checkScript(const FlowStep &step)
    {
        const Result<QList<ResolvedSkill>> resolved = m_skills.resolve(step.setup);
        const Result<QString> script = resolved.and_then([&](const QList<ResolvedSkill> &all) {
            return filesForScripts(all.last().skill).and_then([&](const QStringList &files) {
                return locateScript(all.last().skill, step.script, files);
            });
        });
        if (!script)
            report(script.error().message);
    }

    void checkSetup(const Setup &setup)
    {
        const Result<QList<ResolvedSkill>> resolved =
            m_skills.checkValueNames(setup).and_then([&] { return m_skills.resolve(setup); });
        if (!resolved) {
            report(resolved.error().message);
            return;
        }
        for (const ResolvedSkill &each : *resolved) {
            for (const Parameter &parameter : each.skill.parameters) {
                if (const Result<> fit = checkValue(parameter, each.choice); !fit)
                    report(Tr::tr("Parameter “%1” of “%2”: %3")
                               .arg(parameter.name, each.skill.name, fit.error().message));
            }
        }
    }

    Result<> checkValue(const Parameter &parameter, const SkillChoice &choice) const
    {
        const QString given = choice.values[parameter.name].toString();
        if (referencesWithin(choice.values[parameter.name]).isEmpty())
            return parameterValue(parameter, choice, {}).map([](const QJsonValue &) {});
        const std::optional<Reference> reference = wholeReference(given);
        const QJsonValue schema = reference ? schemaOf(*reference) : QJsonValue();
        if (!fits(schema, parameter.rule))
            return fail(
                Tr::tr("It takes the type %1, and %2 does not have that: it is %3.")
                    .arg(typeName(parameter.rule.type), reference->text(),
                         (schema["type"].toString() + u' ' + schema["items"]["type"].toString())
                             .trimmed()));
        for (const QJsonValue possible : schema["enum"].toArray()) {
            if (const Result<QJsonValue> value = parameter.resolve(possible); !value)
                return fail(Tr::tr("%1 can be a value that it does not take. %2")
                                .arg(reference->text(), value.error().message));
        }
        return {};
    }

    const Flow &m_flow;
    const SkillSet &m_skills;
    QHash<QString, QJsonValue> m_schemas;
    QString m_stepId;
};

} // namespace

QString FlowProblem::text() const
{
    return step.isEmpty() ? message : Tr::tr("Step “%1”: %2").arg(step, message);
}

QList<FlowProblem> checkFlow(const Flow &flow, const SkillSet &skills)
{
    Checker checker(flow, skills);
    for (const FlowStep &step : flow.steps)
        checker.checkStep(step);
    checker.checkWhole();
    return checker.problems;
}

QJsonValue outputSchemaOf(const FlowStep &step, const SkillSet &skills)
{
    if (step.isScript() || step.outputSchema.isObject())
        return step.outputSchema;
    for (const SkillChoice &choice : step.setup.skills) {
        if (const QJsonValue schema = outputSchemaOf(skills.loadOrEmpty(choice));
            choice.isEnabled && schema.isObject())
            return schema;
    }
    return {};
}

QJsonValue schemaAt(QJsonValue schema, const QStringList &path)
{
    for (const QString &name : path) {
        const std::optional<ValueType> type = typeNamed(schema["type"].toString());
        const bool isIndex = std::ranges::all_of(name, [](QChar c) { return c.isDigit(); });
        if (type == ValueType::Array && isIndex)
            schema = schema["items"].isObject() ? schema["items"] : QJsonValue();
        else if (schema["properties"].isObject() || (type && type != ValueType::Object))
            schema = schema["properties"][name];
        else
            return {};
        if (schema.isUndefined())
            break;
    }
    return schema;
}

QStringList availableReferences(const Flow &flow, const QString &id, const SkillSet &skills)
{
    const QStringList later = flow.dependentsOf(id) << id;
    QStringList texts = {Reference{messageSource}.text()};
    for (const FlowStep &step : flow.steps) {
        if (later.contains(step.id))
            continue;
        texts.append(Reference{step.id}.text());
        for (const QString &field : outputSchemaOf(step, skills)["properties"].toObject().keys())
            texts.append(Reference{step.id, {field}}.text());
    }
    return texts;
}

} // namespace sw
