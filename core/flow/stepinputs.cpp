#include "core/flow/stepinputs.h"

#include "core/base/digest.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/flow/flowcheck.h"
#include "core/flow/review.h"
#include "core/library/readablefiles.h"

namespace sw {

Result<QString> StepInputs::fill(const QString &text) const
{
    return fillReferences(text, std::bind_front(&StepInputs::valueOf, this));
}

Result<StepRequest> StepInputs::jobFor(FlowStep step, const RunStore &store) const
{
    StepRequest job;
    Result<> filled;
    const auto assignOrFail = [&filled](auto &&target, const auto &value) {
        if (value)
            target = *value;
        else
            filled = fail(value.error());
    };
    QList<StepRecord> sources;
    for (const QString &source : step.sources()) {
        if (source == messageSource)
            job.attachments = m_plan.question.attachments;
        else
            sources.append(m_records[m_plan.flow.indexOf(source)]);
    }
    assignOrFail(job.files, store.contentsOf(filesOf(sources)));
    assignOrFail(step.input, fill(step.input));
    for (QString &argument : step.arguments)
        assignOrFail(argument, fill(argument));
    for (SkillChoice &choice : step.setup.skills) {
        choice.values = withTextsChanged(choice.values, [&](const QString &text) {
                            QJsonValue value;
                            assignOrFail(value, typedValue(text));
                            return value;
                        }).toObject();
    }
    if (!step.reviews.isEmpty() && !step.isScript())
        step.input += "\n\n" + reviewInstruction();
    job.step = std::move(step);
    return filled.map([&] { return job; });
}

QString StepInputs::fingerprintOf(const StepRequest &job) const
{
    const FlowStep &step = job.step;
    QJsonArray state = {setupToJson(step.setup),
                        m_plan.providers[step.id].name,
                        step.script,
                        QJsonArray::fromStringList(step.arguments),
                        step.input,
                        step.reviews,
                        step.outputSchema};
    for (const ResolvedSkill &each : m_plan.skills.resolveOrEmpty(step.setup))
        state << each.skill.contentHash() << QString::number(stampOfFiles(each.skill));
    Digest hash;
    for (const ScriptFile &file : asScriptFiles(job.attachments) + job.files) {
        state << file.name << file.data.size();
        hash.add(file.data);
    }
    hash.add(compactJson(state));
    return QString::fromLatin1(hash.result().toHex());
}

QString StepInputs::outputOf(const QString &source) const
{
    return source == messageSource ? m_plan.question.text
                                   : m_records[m_plan.flow.indexOf(source)].output;
}

Result<QJsonValue> StepInputs::valueOf(const Reference &reference) const
{
    if (reference.path.isEmpty())
        return outputOf(reference.source);
    const Result<QJsonValue> json = jsonOfAnswer(outputOf(reference.source));
    if (!json)
        return fail(Tr::tr("%1 needs JSON, and “%2” gave none: %3")
                        .arg(reference.text(), reference.source, json.error().message));
    QJsonValue value = *json;
    for (const QString &name : reference.path) {
        bool isIndex = false;
        const qsizetype index = name.toInt(&isIndex);
        value = value.isArray() && isIndex ? value[index] : value[name];
    }
    if (!value.isUndefined())
        return value;
    // The output fitted its schema, so a field that is declared there is optional.
    if (schemaAt(m_plan.outputSchemas[reference.source], reference.path).isObject())
        return QJsonValue(QJsonValue::Undefined);
    return fail(Tr::tr("The output of “%1” has no field “%2”.")
                    .arg(reference.source, reference.path.join(u'.')));
}

Result<QJsonValue> StepInputs::typedValue(const QString &text) const
{
    const std::optional<Reference> reference = wholeReference(text);
    if (!reference)
        return fill(text);
    // Strips the code fence that a model puts around JSON, or no parameter could parse it.
    return valueOf(*reference).map([&](const QJsonValue &value) {
        const QJsonValue json = jsonOfAnswer(value.toString()).value_or(QJsonValue());
        return reference->path.isEmpty() && (json.isObject() || json.isArray())
                   ? QString::fromUtf8(compactJson(json))
                   : value;
    });
}

} // namespace sw
