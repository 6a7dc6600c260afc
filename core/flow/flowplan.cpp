#include "core/flow/flowplan.h"

#include "core/base/tr.h"
#include "core/flow/flowcheck.h"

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

void inheritUnsetFields(Setup &setup, const Setup &from, bool isSameProvider)
{
    const auto inherit = [&](auto Setup::*field) {
        if (setup.*field == Setup().*field)
            setup.*field = from.*field;
    };
    if (isSameProvider)
        inherit(&Setup::model);
    inherit(&Setup::basePrompt);
    inherit(&Setup::temperature);
    inherit(&Setup::maxTokens);
    inherit(&Setup::reasoning);
    inherit(&Setup::usesWorkFolder);
    inherit(&Setup::mcpServers);
    inherit(&Setup::project);
    inherit(&Setup::maxRounds);
    inherit(&Setup::tokenBudget);
    inherit(&Setup::costBudget);
    inherit(&Setup::secondsBudget);
}

Result<> resolveModel(FlowPlan &plan, FlowStep &step, const Arm &arm)
{
    return providerFor(step.setup, arm).and_then([&](const Provider &provider) {
        Setup &setup = step.setup;
        inheritUnsetFields(setup, arm.setup, provider.name == arm.provider.name);
        const Skill first = plan.skills.loadOrEmpty(setup.skills.value(0));
        setup.model = chooseModel(setup, first.modelHint, provider);
        plan.providers.insert(step.id, provider);
        return checkModel(setup.model, provider);
    });
}

} // namespace

Result<FlowPlan> FlowPlan::create(const FlowFile &file, Flow flow, const RunRequest &request)
{
    FlowPlan plan{.flow = std::move(flow),
                  .skills = request.skills,
                  .question = request.question,
                  .fixture = request.fixture,
                  .isTest = request.isTest()};
    plan.skills.answersToSlash = false; // A step's output must not invoke a skill.
    for (const FlowStep &step : std::as_const(plan.flow.steps))
        plan.skills.freeze(step.setup);
    QStringList problems;
    for (const FlowProblem &problem : checkFlow(plan.flow, plan.skills))
        problems.append(file.errorAt(problem.step, problem.text()).message);
    if (!problems.isEmpty())
        return fail(problems.join(u'\n'), "flow");

    for (FlowStep &step : plan.flow.steps) {
        plan.outputSchemas.insert(step.id, outputSchemaOf(step, plan.skills));
        if (step.isScript())
            continue;
        if (const Result<> resolved = resolveModel(plan, step, request.arm); !resolved)
            return fail(FlowProblem{step.id, resolved.error().message}.text(),
                        resolved.error().code);
    }
    return plan.question.check().map([&] { return plan; });
}

} // namespace sw
