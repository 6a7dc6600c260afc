#include "core/flow/flowplan.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/flow/flowcheck.h"
#include "core/llm/providers.h"

namespace sw {
namespace {

Result<Provider> providerFor(const Setup &setup, const Arm &arm)
{
    if (setup.provider.isEmpty() && arm.provider.name.isEmpty())
        return fail(Tr::tr("No model is set up."), "no-provider");
    if (setup.provider.isEmpty() || setup.provider == arm.provider.name)
        return arm.provider;
    const auto found = std::ranges::find(arm.others, setup.provider, &Provider::name);
    if (found == arm.others.end())
        return fail(Tr::tr("There is no provider “%1”.").arg(setup.provider));
    return *found;
}

void takeWhatIsOpen(Setup &setup, const Setup &from, bool isSameProvider)
{
    const auto take = [&](auto Setup::*field) {
        if (setup.*field == Setup().*field)
            setup.*field = from.*field;
    };
    if (isSameProvider)
        take(&Setup::model);
    take(&Setup::basePrompt);
    take(&Setup::temperature);
    take(&Setup::maxTokens);
    take(&Setup::reasoning);
}

Result<> settleModel(FlowPlan &plan, FlowStep &step, const Arm &arm)
{
    return providerFor(step.setup, arm).and_then([&](const Provider &provider) {
        Setup &setup = step.setup;
        takeWhatIsOpen(setup, arm.setup, provider.name == arm.provider.name);
        const Skill first = plan.skills.loadOrEmpty(setup.skills.value(0));
        setup.model = chooseModel(setup, first.modelHint, provider);
        plan.providers.insert(step.id, provider);
        return checkModel(setup.model, provider);
    });
}

} // namespace

Result<Arm> armOf(const Setup &setup, const Providers &providers)
{
    const Result<Provider> provider = providers.find(setup.provider);
    if (!provider && (setup.flow.isEmpty() || !setup.provider.isEmpty()))
        return fail(provider.error());
    return Arm{setup, provider.value_or(Provider()), providers.all()};
}

void FlowPlan::rerunFrom(const QString &id, const QList<StepRecord> &steps)
{
    const QStringList anew = flow.dependentsOf(id) << id;
    earlier = steps;
    earlier.removeIf([&](const StepRecord &step) { return anew.contains(step.id); });
}

Result<FlowPlan> planFlow(const FlowFile &file, Flow flow, const Arm &arm, const Question &question,
                          const SkillSet &skills)
{
    FlowPlan plan{.setup = arm.setup,
                  .hash = hashOf(file.text()),
                  .flow = std::move(flow),
                  .skills = skills,
                  .question = question};
    plan.skills.answersToSlash = false; // What a step wrote is text to the next, and no command.
    for (const FlowStep &step : std::as_const(plan.flow.steps))
        plan.skills.freeze(step.setup);
    QStringList problems;
    for (const FlowProblem &problem : checkFlow(plan.flow, plan.skills))
        problems.append(file.errorAt(problem.step, problem.text()).message);
    if (!problems.isEmpty())
        return fail(problems.join(u'\n'), "flow");

    for (FlowStep &step : plan.flow.steps) {
        plan.outputSchemas.insert(step.id, outputSchemaOf(step, plan.skills));
        if (const Result<> settled = step.isScript() ? Result<>() : settleModel(plan, step, arm);
            !settled)
            return fail(FlowProblem{step.id, settled.error().message}.text(), settled.error().code);
    }
    return question.check().map([&] { return plan; });
}

Flow withDrafts(Flow flow)
{
    for (FlowStep &step : flow.steps) {
        for (SkillChoice &choice : step.setup.skills)
            choice.usesDraft = true;
    }
    return flow;
}

Result<AnswerPlan> planAnswer(const Arm &arm, const Question &question, const SkillSet &skills,
                              const QList<Turn> &history)
{
    if (arm.setup.flow.isEmpty())
        return planRun(arm.setup, question, skills, arm.provider, history);
    return FlowFile::find(arm.setup.flow, skills.catalog)
        .and_then([&](const FlowFile &file) {
            return planFlow(file, withDrafts(file.flow()), arm, question, skills);
        })
        .map([&](FlowPlan plan) {
            if (!history.isEmpty())
                plan.notes.append(Tr::tr("A flow answers each message by itself."));
            return AnswerPlan(plan);
        });
}

} // namespace sw
