#pragma once

#include "core/run/activerun.h"
#include "core/run/runplan.h"

namespace sw {

class Providers;
class Scripts;

/// Makes every answer, for every page and the command line.
class Runner final
{
public:
    Runner(Providers &providers, Router &router, Scripts &scripts, Database &database);

    const Providers &providers() const { return m_providers; }
    Router &router() const { return m_router; }
    Scripts &scripts() const { return m_scripts; }
    const RunStore &store() const { return m_store; }

    /// As planRun(), with the provider that the Setup names.
    Result<RunPlan> plan(const Setup &setup, const Question &question, const SkillSet &skills,
                         const QList<Turn> &history = {}) const;

    /// Stores the run and starts it. Nothing is sent before control returns to the event loop.
    Result<std::unique_ptr<ActiveRun>> start(const RunPlan &plan);

    /// Stores a run that begins now, as a crash would leave it.
    Result<Run> open(Run run, qint64 evaluationId, qint64 flowRunId = 0);

private:
    void count(const Run &run);

    Providers &m_providers;
    Router &m_router;
    Scripts &m_scripts;
    RunStore m_store;
};

} // namespace sw
