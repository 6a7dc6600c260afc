#include "core/flow/rungroup.h"

#include "core/flow/flowrun.h"

namespace sw {

RunGroup::RunGroup(Runner &runner, const QList<AnswerPlan> &plans)
{
    for (const AnswerPlan &plan : plans) {
        m_runs.push_back(startAnswer(plan, runner));
        if (m_runs.back())
            connect(m_runs.back()->get(), &ActiveRun::finished, this, &RunGroup::runFinished);
    }
}

Result<ActiveRun *> RunGroup::runAt(qsizetype index) const
{
    return m_runs.at(index).map([](const std::unique_ptr<ActiveRun> &run) { return run.get(); });
}

qsizetype RunGroup::runningCount() const
{
    return std::ranges::count_if(m_runs, [](const auto &run) { return run && !(*run)->isOver(); });
}

void RunGroup::stop()
{
    for (const auto &run : m_runs) {
        if (run)
            (*run)->stop();
    }
}

} // namespace sw
