#include "core/run/runplan.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/run/prompt.h"

namespace sw {
namespace {

ChatRequest requestFor(const Setup &setup, const QList<ResolvedSkill> &skills,
                       const Provider &provider)
{
    // The skills that it uses stand before the one with the highest priority.
    const auto leader = std::ranges::find_if(skills, [&](const ResolvedSkill &skill) {
        return skill.choice.reference == setup.skills.first().reference;
    });
    const ModelHint hint = leader == skills.end() ? ModelHint() : leader->skill.modelHint;
    ChatRequest request{.model = chooseModel(setup, hint, provider)};

    // Sampling that was tuned for one model says nothing about another.
    const ModelHint sampling =
        hint.name.isEmpty() || hint.name == request.model ? hint : ModelHint();
    request.temperature = setup.temperature ? setup.temperature : sampling.temperature;
    request.maxTokens = setup.maxTokens ? setup.maxTokens : sampling.maxTokens;
    return request;
}

} // namespace

QString chooseModel(const Setup &setup, const ModelHint &hint, const Provider &provider)
{
    if (!setup.model.isEmpty())
        return setup.model;
    return provider.models.contains(hint.name) ? hint.name : provider.defaultModel;
}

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
    if (const Result<QString> key = provider.keyFromEnvironment(); !key)
        return fail(key.error());
    const Result<Prompt> prompt = composePrompt(setup, skills, message);
    if (!prompt)
        return fail(prompt.error());

    RunPlan plan{setup, provider, {}, requestFor(setup, prompt->skills, provider)};
    if (plan.request.model.isEmpty())
        return fail(Tr::tr("Choose a model: “%1” has no default.").arg(provider.name), "no-model");
    plan.request.systemPrompt = prompt->text;
    plan.request.messages = messages;
    for (const ResolvedSkill &used : prompt->skills)
        plan.skills.append({used.skill.name, used.skill.version, used.skill.contentHash(),
                            used.isDraft, used.skill.path});
    return plan;
}

} // namespace sw
