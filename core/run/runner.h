#pragma once

#include "core/run/activerun.h"

namespace sw {

/// The one way from a Setup and a question to an answer, for every page and the command line.
class Runner final
{
public:
    Runner(Providers &providers, Router &router, Database &database);

    Router &router() const { return m_router; }
    const RunStore &store() const { return m_store; }

    /// As planRun(), with the provider that the Setup names.
    Result<RunPlan> plan(const Setup &setup, const Question &question, const SkillSet &skills,
                         const QList<PastTurn> &history = {}) const;

    /// Stores the run and starts it. Nothing is sent before control returns to the event loop.
    Result<std::unique_ptr<ActiveRun>> start(const RunPlan &plan);

private:
    Providers &m_providers;
    Router &m_router;
    RunStore m_store;
};

} // namespace sw
