#include "core/run/runner.h"

#include "core/base/tr.h"
#include "core/llm/providers.h"

namespace sw {

Runner::Runner(Providers &providers, Router &router, Database &database)
    : m_providers(providers)
    , m_router(router)
    , m_store(database)
{
}

Result<RunPlan> Runner::plan(const Setup &setup, const Question &question, const SkillSet &skills,
                             const QList<PastTurn> &history) const
{
    return m_providers.find(setup.provider).and_then([&](const Provider &provider) {
        return planRun(setup, question, skills, provider, history);
    });
}

Result<std::unique_ptr<ActiveRun>> Runner::start(const RunPlan &plan)
{
    Run run{.started = QDateTime::currentDateTime(),
            .setup = plan.setup,
            .provider = plan.provider.name,
            .model = plan.sampling.model,
            .skills = plan.loader.used(),
            .error = Tr::tr("Skillwright ended before the answer did."),
            .rounds = plan.opening,
            .omittedTurns = plan.omittedTurns,
            .savedTokens = plan.loader.savedTokens(),
            .notes = plan.notes};
    const Result<qint64> id = m_store.add(run, plan.evaluationId);
    if (!id)
        return fail(id.error());
    run.id = *id;
    return std::make_unique<ActiveRun>(plan, run, m_providers, m_router, m_store);
}

} // namespace sw
