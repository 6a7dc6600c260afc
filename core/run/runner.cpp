#include "core/run/runner.h"

#include "core/base/tr.h"
#include "core/llm/providers.h"
#include "core/run/modelrun.h"
#include "core/sandbox/scripts.h"

namespace sw {

Runner::Runner(Providers &providers, Router &router, Scripts &scripts, Database &database)
    : m_providers(providers)
    , m_router(router)
    , m_scripts(scripts)
    , m_store(database)
{
}

Result<RunPlan> Runner::plan(const Setup &setup, const Question &question, const SkillSet &skills,
                             const QList<Turn> &history) const
{
    return m_providers.find(setup.provider).and_then([&](const Provider &provider) {
        return planRun(setup, question, skills, provider, history);
    });
}

Result<std::unique_ptr<ActiveRun>> Runner::start(const RunPlan &plan)
{
    const Result<Run> stored = open({.setup = plan.setup,
                                     .provider = plan.provider.name,
                                     .model = plan.sampling.model,
                                     .skills = plan.loader.used(),
                                     .rounds = plan.opening,
                                     .omittedTurns = plan.omittedTurns,
                                     .savedTokens = plan.loader.savedTokens(),
                                     .notes = plan.notes},
                                    plan.evaluationId, plan.flowRunId);
    if (!stored)
        return fail(stored.error());
    std::unique_ptr<ActiveRun> run =
        std::make_unique<ModelRun>(plan, *stored, m_providers, m_router, m_scripts, m_store);
    if (!plan.isTest && plan.flowRunId == 0) // A step is counted by its supervision.
        QObject::connect(run.get(), &ActiveRun::finished,
                         [this, active = run.get()] { count(active->run()); });
    return run;
}

Result<Run> Runner::open(Run run, qint64 evaluationId, qint64 flowRunId)
{
    run.started = QDateTime::currentDateTime();
    run.error = Tr::tr("Skillwright ended before the answer did.");
    return m_store.add(run, evaluationId, flowRunId).map([&](qint64 id) {
        run.id = id;
        return run;
    });
}

void Runner::count(const Run &run)
{
    if (run.status == AnswerStatus::Stopped)
        return;
    for (const UsedSkill &skill : run.skills) {
        const bool isGood = run.succeeded() && !run.hasFailedScriptOf(skill.name);
        m_scripts.breaker().record({skill.path, skill.name}, CallKind::Answer,
                                   isGood ? CallOutcome::Succeeded : CallOutcome::Failed,
                                   run.elapsedMs);
    }
}

} // namespace sw
