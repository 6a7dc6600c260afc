#include "core/run/runrequest.h"

#include "core/base/tr.h"
#include "core/llm/providers.h"

namespace sw {

Result<Arm> armOf(const Setup &setup, const Providers &providers)
{
    const Result<Provider> provider = providers.find(setup.provider);
    if (!provider && !setup.provider.isEmpty())
        return fail(provider.error());
    return Arm{setup, provider.value_or(Provider()), providers.all()};
}

QString chooseModel(const Setup &setup, const ModelHint &hint, const Provider &provider)
{
    if (!setup.model.isEmpty())
        return setup.model;
    return provider.models.contains(hint.name) ? hint.name : provider.defaultModel;
}

Result<> checkProvider(const Provider &provider)
{
    if (provider.name.isEmpty())
        return fail(Tr::tr("No model is set up yet. Choose one first."), "no-provider");
    return provider.keyFromEnvironment()
        .and_then([&](const QString &key) { return provider.endpoint(key); })
        .map([](const Endpoint &) {});
}

Result<> checkModel(const QString &model, const Provider &provider)
{
    return checkProvider(provider).and_then([&]() -> Result<> {
        if (model.isEmpty())
            return fail(Tr::tr("Choose a model: “%1” has no default.").arg(provider.name),
                        "no-model");
        return {};
    });
}

RunRequest choiceRequest(const Arm &arm, const QString &message, const SkillSet &skills)
{
    Setup setup = arm.setup;
    setup.skills.clear();
    setup.fallbackSkill.clear();
    setup.target = setup.target.host();
    setup.mcpServers.clear();
    setup = WorkChoice().appliedTo(setup);
    setup.loadsOnDemand = true;
    return {.arm = {setup, arm.provider},
            .question = {message},
            .skills = skills,
            .purpose = RunRequest::Purpose::Choice};
}

QList<Skill> skillsOfAll(const QList<Setup> &setups, const SkillSet &skills)
{
    QList<Skill> all;
    for (const Setup &setup : setups) {
        if (!setup.usesWorkFolder)
            continue;
        for (const ResolvedSkill &each : skills.resolveOrEmpty(setup)) {
            if (std::ranges::count(all, each.skill.path, &Skill::path) == 0)
                all.append(each.skill);
        }
    }
    return all;
}

} // namespace sw
