#pragma once

#include "core/base/jobqueue.h"
#include "core/eval/triggerreport.h"
#include "core/run/runner.h"

namespace sw {

struct TriggerPlan
{
    SkillSet skills;
    /// Without a model, the top-ranked skill is chosen if it is a near match.
    std::optional<Arm> chooser;
    int repeats = 1;
    int jobs = 4;
    QList<TriggerResult> cases; ///< Without trials.
    /// The skill under test as it was at the start, so that an edit changes nothing halfway.
    std::optional<RouteDocument> tested;

    /// A copy with the cases of the skill at `path`. Fails if it has none, or could never be
    /// chosen.
    Result<TriggerPlan> forSkill(const QString &path) const;

    qsizetype trialCount() const { return cases.size() * (chooser ? repeats : 1); }
};

/// Every request that should trigger a skill on offer. This blocks. A file that cannot be read is
/// named in `problems`.
QList<TriggerResult> libraryTriggerCases(const SkillSet &skills, QStringList &problems);

/// Routes each case against the whole library, a few at a time. If it is stopped, the trials that
/// are under way stay pending. Destroying it deletes its runs, unless keepRuns() was called.
class TriggerTest final : public Job
{
    Q_OBJECT

public:
    static Result<std::unique_ptr<TriggerTest>> start(TriggerPlan plan, Runner &runner);
    ~TriggerTest() override;

    const TriggerPlan &plan() const { return m_plan; }
    const TriggerReport &report() const { return m_report; }
    qsizetype trialsDone() const { return m_done; }

    /// For a report that has been stored.
    void keepRuns() { m_runIds.clear(); }

private:
    TriggerTest(TriggerPlan plan, Runner &runner);

    Job *askModel(qsizetype number);
    Job *askRanking(qsizetype number);
    TriggerResult &resultOf(qsizetype number)
    {
        return m_report.results[number % m_plan.cases.size()];
    }
    void record(qsizetype number, const TriggerTrial &trial, const QStringList &notes = {});

    const TriggerPlan m_plan;
    Runner &m_runner;
    TriggerReport m_report;
    RouteRequest m_routing;
    QList<qint64> m_runIds;
    JobQueue m_queue;
    qsizetype m_done = 0;
};

} // namespace sw
