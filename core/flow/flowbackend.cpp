#include "core/flow/flowbackend.h"

#include "core/base/tr.h"
#include "core/flow/flowrun.h"

namespace sw {

namespace {

/// Each value goes to every skill that has such a parameter, unless the parameter's value holds a
/// reference.
Flow withValues(Flow flow, const QJsonObject &values, const SkillSet &skills)
{
    if (values.isEmpty())
        return flow;
    for (FlowStep &step : flow.steps) {
        for (SkillChoice &choice : step.setup.skills) {
            const Skill skill = skills.loadOrEmpty(choice);
            for (const QString &name : values.keys()) {
                if (!skill.parameter(name)
                    || !referencesWithin(choice.values.value(name)).isEmpty())
                    continue;
                choice.values.insert(name, withTextsChanged(values[name], withReferencesEscaped));
                choice.fromMessage.removeAll(name);
            }
        }
    }
    return flow;
}

Run openingOf(const FlowPlan &plan)
{
    Run run{.usage = Usage{.cost = 0}};
    QStringList providers;
    QStringList models;
    QSet<QString> paths;
    for (const FlowStep &step : plan.flow.steps) {
        run.add(StepRecord{step.id});
        if (!step.isScript()) {
            providers.append(plan.providers[step.id].name);
            models.append(step.setup.model);
        }
        for (const auto &[skill, choice, isDraft, isMounted] :
             plan.skills.resolveOrEmpty(step.setup)) {
            if (!paths.contains(skill.path))
                run.add(
                    UsedSkill{skill.name, skill.version, skill.contentHash(), isDraft, skill.path});
            paths.insert(skill.path);
        }
    }
    providers.removeDuplicates();
    models.removeDuplicates();
    run.provider = providers.join(", ");
    run.model = models.join(", ");
    return run;
}

} // namespace

Result<std::shared_ptr<const Backend>> FlowBackend::find(const QString &reference,
                                                         const Catalog &catalog)
{
    return FlowFile::find(reference, catalog).map([](const FlowFile &file) {
        return std::shared_ptr<const Backend>(std::make_shared<FlowBackend>(file));
    });
}

FlowBackend::FlowBackend(const FlowFile &file)
    : FlowBackend(file, withDrafts(file.flow()))
{
}

FlowBackend::FlowBackend(FlowFile file, Flow flow)
    : m_file(std::move(file))
    , m_flow(std::move(flow))
{
}

void FlowBackend::rerunFrom(const QString &id, const QList<StepRecord> &steps)
{
    const QStringList toRerun = m_flow.dependentsOf(id) << id;
    m_earlier = steps;
    m_earlier.removeIf([&](const StepRecord &step) { return toRerun.contains(step.id); });
}

Result<RunPlan> FlowBackend::plan(const RunRequest &request) const
{
    Result<FlowPlan> plan =
        FlowPlan::create(m_file, withValues(m_flow, request.partValues, request.skills), request);
    if (!plan)
        return fail(plan.error());
    plan->earlier = m_earlier;
    Run opening = openingOf(*plan);
    if (!request.history.isEmpty())
        opening.add(NoteEvent{Tr::tr("A flow answers each message by itself.")});
    return RunPlan{opening, [plan = *plan](Run opened, Runner &runner) {
                       return std::make_unique<FlowRun>(plan, std::move(opened), runner);
                   }};
}

QList<Backend::Part> FlowBackend::parts() const
{
    QList<Part> parts;
    for (const FlowStep &step : m_flow.steps)
        parts.append({step.setup, step.isScript()});
    return parts;
}

} // namespace sw
