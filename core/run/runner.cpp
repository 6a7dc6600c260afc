#include "core/run/runner.h"

#include "core/base/json.h"
#include "core/base/log.h"
#include "core/base/tr.h"
#include "core/llm/providers.h"
#include "core/sandbox/scripts.h"
#include "core/work/projectcopy.h"
#include "core/work/workstore.h"

#include <QThreadPool>

namespace sw {

Runner::Runner(Providers &providers, Router &router, Scripts &scripts, McpServers &mcpServers,
               Database &database)
    : m_providers(providers)
    , m_router(router)
    , m_scripts(scripts)
    , m_mcpServers(mcpServers)
    , m_store(database)
{
}

void Runner::setBackend(const QString &kind, const BackendFactory &factory)
{
    m_backends.insert(kind, factory);
}

Result<std::shared_ptr<const Backend>> Runner::backendFor(const Setup &setup,
                                                          const Catalog &catalog) const
{
    const auto factory = m_backends.constFind(setup.target.kind);
    if (factory == m_backends.cend())
        return fail(Tr::tr("This version has no backend for “%1”.").arg(setup.target.kind));
    return (*factory)(setup.target.reference, catalog);
}

Result<Arm> Runner::withBackend(Arm arm, const Catalog &catalog) const
{
    if (arm.backend)
        return arm;
    return backendFor(arm.setup, catalog).map([&](const std::shared_ptr<const Backend> &backend) {
        arm.backend = backend;
        return std::move(arm);
    });
}

bool Runner::usesSetupSkills(const Setup &setup, const Catalog &catalog) const
{
    const auto backend = backendFor(setup, catalog);
    return backend && (*backend)->usesSetupSkills();
}

Result<RunPlan> Runner::plan(const RunRequest &request) const
{
    const Result<Arm> arm = withBackend(request.arm, request.skills.catalog);
    if (!arm)
        return fail(arm.error());
    if (const QString &project = arm->setup.project; !project.isEmpty()) {
        if (const Result<> usable = checkProject(project, m_scripts.home().workFolder()); !usable)
            return fail(usable.error());
    }
    Result<RunPlan> plan = arm->backend->plan(request);
    if (!plan)
        return plan;
    plan->opening.setup = request.arm.setup;
    if (const QString definition = arm->backend->definition(); !definition.isEmpty())
        plan->opening.definitionHash = hashOf(definition);
    plan->evaluationId = request.evaluationId;
    plan->parentRunId = request.parentRunId;
    // A flow's steps are recorded by their Supervisor, so neither the step's run nor the flow's
    // counts here.
    plan->countsTowardHealth =
        !request.isTest() && request.parentRunId == 0 && arm->backend->usesSetupSkills();
    return plan;
}

Result<std::unique_ptr<ActiveRun>> Runner::start(const RunPlan &plan)
{
    Run run = plan.opening;
    run.started = QDateTime::currentDateTime();
    run.error = Tr::tr("Skillwright ended before the answer did."); // What a crash would leave.
    const Result<qint64> id = m_store.add(run, plan.evaluationId, plan.parentRunId);
    if (!id)
        return fail(id.error().message, "storage");
    run.id = *id;
    qCInfo(lcRun) << "Run" << run.id << "starts on" << run.model;

    constexpr int runsBetweenPrunings = 200;
    // A project's copies can fill the room within a few runs.
    if (run.setup.usesWorkFolder
        && (m_workRuns++ % runsBetweenPrunings == 0 || !run.setup.project.isEmpty()))
        pruneWorkFolders();
    std::unique_ptr<ActiveRun> active = plan.launch(std::move(run), *this);
    if (plan.countsTowardHealth)
        QObject::connect(active.get(), &Job::finished,
                         [this, ended = active.get()] { recordSkillCalls(ended->run()); });
    return active;
}

Result<std::unique_ptr<ActiveRun>> Runner::start(const RunRequest &request)
{
    return plan(request).and_then([this](const RunPlan &planned) { return start(planned); });
}

void Runner::recordSkillCalls(const Run &run)
{
    if (run.status == AnswerStatus::Stopped)
        return;
    for (const UsedSkill &skill : run.skills()) {
        const bool isGood = run.succeeded() && !run.hasFailedScriptOf(skill.name);
        m_scripts.breaker().record({skill.path, skill.name}, CallKind::Answer,
                                   isGood ? CallOutcome::Succeeded : CallOutcome::Failed,
                                   run.elapsedMs);
    }
}

QString Runner::workFolderOf(const Run &run) const
{
    return m_scripts.home().workFolder(run.workFolder);
}

void Runner::pruneWorkFolders() const
{
    const QString parent = m_scripts.home().workFolder();
    const QDateTime now = QDateTime::currentDateTime();
    const Result<QSet<QString>> inUse = m_store.workFolders();
    logIfFailed(lcRun, "list the work folders", inUse);
    if (inUse)
        QThreadPool::globalInstance()->start([=] { sw::pruneWorkFolders(parent, *inUse, now); });
}

} // namespace sw
