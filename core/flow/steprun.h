#pragma once

#include "core/base/stopwatch.h"
#include "core/flow/flowplan.h"
#include "core/run/activerun.h"
#include "core/run/backend.h"
#include "core/sandbox/scriptrun.h"

namespace sw {

/// One round of a step, with its references filled in.
struct StepRequest
{
    FlowStep step;
    QList<Attachment> attachments;
    QList<ScriptFile> files; ///< The files that its source steps wrote.
    QList<Turn> history;     ///< Its earlier rounds.
};

struct StepResult
{
    enum class End {
        Succeeded,
        Rejected, ///< Its output failed its schema or its review, or its script failed.
        Failed,   ///< For an external cause, such as a server error.
        Stopped,
    };

    End end = End::Stopped;
    QString output;
    QString error;
    QStringList notes;
    Run run; ///< Of a model's last attempt.
    QList<ScriptFile> files;
    std::optional<Usage> usage = Usage{.cost = 0};
    bool scriptWasWithheld = false;
};

/// Runs one round of a step under a Supervisor, and checks its output.
class StepRun final : public Job
{
    Q_OBJECT

public:
    StepRun(StepRequest job, const FlowPlan &plan, qint64 flowRunId, Runner &runner);

    const StepRequest &job() const { return m_job; }

    /// While the step runs, this has the partial output.
    const StepResult &result() const { return m_result; }
    /// Both as in ActiveRun.
    bool isBlocked() const { return m_isBlocked; }
    qint64 elapsedMs() const { return m_clock.elapsedMs(); }

private:
    using End = StepResult::End;

    void onStop() override;
    void startScript();
    void takeScript();
    void startModel();
    void attempt();
    void takeAnswer();
    std::pair<CallOutcome, QString> validateOutput(const QString &output) const;
    void setBlocked(bool isBlocked);
    void finishWith(End end, const QString &error = {});

    const StepRequest m_job;
    const FlowPlan &m_plan;
    const qint64 m_flowRunId;
    Runner &m_runner;
    std::optional<RunPlan> m_runPlan;
    std::optional<Supervisor> m_supervisor;
    ActiveRun *m_answer = nullptr;
    ScriptRun *m_script = nullptr;
    StepResult m_result;
    Stopwatch m_clock;
    bool m_isBlocked = false;
};

} // namespace sw
