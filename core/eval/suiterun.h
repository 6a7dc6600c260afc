#pragma once

#include "core/eval/evaluation.h"
#include "core/eval/suitereport.h"

namespace sw {

/// Evaluates many skills through one queue and within one budget, and then runs again those that
/// look worse. A skill that cannot be run gets an error, and the others go on.
class SuiteRun final : public Job
{
    Q_OBJECT

public:
    /// `plans` may have those of the members already. The rest are made one at a time, between
    /// other events.
    SuiteRun(SuiteRequest request, QList<SuiteMember> members, SkillSet skills, Runner &runner,
             EvalStore store, QList<Result<EvalPlan>> plans = {});
    ~SuiteRun() override;

    /// As it stands.
    SuiteReport report() const;
    qsizetype requestCount() const;
    qsizetype requestsDone() const;
    bool isRechecking() const { return m_isRechecking; }
    /// Why it ended early, unless it was stopped.
    const QString &error() const { return m_error; }

private:
    void onStop() override;
    void startNext();
    void startEvaluation(qsizetype index, const EvalPlan &plan);
    void takeEvaluation(qsizetype index, const Evaluation &ended);
    void advance();
    void save();

    const SuiteRequest m_request;
    const QList<SuiteMember> m_members;
    const SkillSet m_skills;
    Runner &m_runner;
    EvalStore m_store;
    const std::shared_ptr<TrialQueue> m_queue;
    QList<Result<EvalPlan>> m_plans;
    SuiteReport m_report;
    QHash<qsizetype, const Evaluation *> m_running; ///< By row.
    qsizetype m_started = 0;
    qsizetype m_endedRequests = 0;
    qsizetype m_unsentRequests = 0;
    bool m_isRechecking = false;
    QString m_error;
};

/// Fails with the member's own error, if it has one.
Result<EvalPlan> planFor(const SuiteMember &member, const SuiteRequest &request,
                         const SkillSet &skills, const Runner &runner);

} // namespace sw
