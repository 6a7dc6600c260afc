#include "core/run/runner.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/llm/providers.h"

namespace sw {

Runner::Runner(Providers &providers, Database &database)
    : m_providers(providers)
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
    if (plan.loader.leftOut() > 0) {
        run.notes.append(Tr::tr("The catalog is full at %L1 tokens. The model was offered the "
                                "library's first %L2 skills, and not the other %L3.")
                             .arg(limits::catalogTokens)
                             .arg(plan.loader.offers().size())
                             .arg(plan.loader.leftOut()));
    }
    const Result<qint64> id = m_store.add(run, plan.evaluationId);
    if (!id)
        return fail(id.error());
    run.id = *id;
    return std::make_unique<ActiveRun>(plan, run, m_providers, m_store);
}

} // namespace sw
