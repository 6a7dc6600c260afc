#pragma once

#include "core/run/runner.h"

#include <vector>

namespace sw {

/// The columns that answer "does this help?": `setup` with no skill, with its skills as saved and,
/// if it uses a draft, as it is.
QList<Setup> setupsWorthComparing(const Setup &setup, const SkillSet &skills);

/// Whether `setup` would still run the texts that an earlier run `used`.
bool hasSameTexts(const QList<UsedSkill> &used, const Setup &setup, const SkillSet &skills);

/// Several answers to one message, all under way at once. None depends on another's fate.
class Comparison final : public QObject
{
    Q_OBJECT

public:
    /// Starts every plan. One that is an error stays that error, and the others run.
    Comparison(Runner &runner, const QList<Result<RunPlan>> &plans);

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
