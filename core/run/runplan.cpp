#include "core/run/runplan.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/run/prompt.h"

namespace sw {
namespace {

ModelHint leadingHint(const Setup &setup, const QList<ResolvedSkill> &skills)
{
    // The skills that it uses stand before the one with the highest priority.
    const auto leader = std::ranges::find_if(skills, [&](const ResolvedSkill &skill) {
        return skill.choice.reference == setup.skills.first().reference;
    });
    return leader == skills.end() ? ModelHint() : leader->skill.modelHint;
}

ChatRequest chooseModel(const Setup &setup, const ModelHint &hint, const Provider &provider)
{
    ChatRequest request{.model = setup.model};
    if (request.model.isEmpty())
        request.model = provider.models.contains(hint.name) ? hint.name : provider.defaultModel;

    // Sampling that was tuned for one model says nothing about another.
    const ModelHint sampling =
        hint.name.isEmpty() || hint.name == request.model ? hint : ModelHint();
    request.temperature = setup.temperature ? setup.temperature : sampling.temperature;
    request.maxTokens = setup.maxTokens ? setup.maxTokens : sampling.maxTokens;
    return request;
}

} // namespace

Result<RunPlan> planRun(const Setup &setup, const QList<Message> &messages, const SkillSet &skills,
                        const Provider &provider)
{
    const QString &message = messages.last().text;
    if (message.trimmed().isEmpty())
        return fail(Tr::tr("The message is empty."));
    if (message.toUtf8().size() > limits::messageBytes) {
        return fail(Tr::tr("The message is larger than the limit of %1 MiB.")
                        .arg(limits::messageBytes / limits::MiB));
    }
    const Result<QList<ResolvedSkill>> resolved = skills.resolve(setup);
    if (!resolved)
        return fail(resolved.error());
    const Result<QString> prompt = composePrompt(setup.basePrompt, *resolved, message);
    if (!prompt)
        return fail(prompt.error());

    RunPlan plan{setup, provider, {}, chooseModel(setup, leadingHint(setup, *resolved), provider)};
    if (plan.request.model.isEmpty())
        return fail(Tr::tr("Choose a model: “%1” has no default.").arg(provider.name), "no-model");
    plan.request.systemPrompt = *prompt;
    plan.request.messages = messages;
    for (const ResolvedSkill &used : *resolved)
        plan.skills.append(
            {used.skill.name, used.skill.version, used.skill.contentHash(), used.isDraft});
    return plan;
}

} // namespace sw
