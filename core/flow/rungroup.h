#pragma once

#include "core/flow/flowplan.h"

#include <vector>

namespace sw {

/// Several answers to one message, all under way at once. None depends on another's fate.
class RunGroup final : public QObject
{
    Q_OBJECT

public:
    /// Starts every plan. If one cannot start, the others still run.
    RunGroup(Runner &runner, const QList<AnswerPlan> &plans);

    qsizetype size() const { return qsizetype(m_runs.size()); }

    /// The run of the plan at `index`, or why it did not start.
    Result<ActiveRun *> runAt(qsizetype index) const;
    qsizetype runningCount() const;
    void stop();

signals:
    void runFinished();

private:
    std::vector<Result<std::unique_ptr<ActiveRun>>> m_runs;
};

} // namespace sw
