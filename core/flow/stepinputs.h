#pragma once

#include "core/flow/steprun.h"

namespace sw {

/// Resolves references against the message and the outputs of the steps so far.
class StepInputs final
{
public:
    StepInputs(const FlowPlan &plan, const QList<StepRecord> &records)
        : m_plan(plan)
        , m_records(records)
    {
    }

    Result<QString> fill(const QString &text) const;

    /// The job has no history. Fails for a field that an output lacks.
    Result<StepRequest> jobFor(FlowStep step, const RunStore &store) const;

    /// Changes with anything that could change the job's output.
    QString fingerprintOf(const StepRequest &job) const;

private:
    QString outputOf(const QString &source) const;
    Result<QJsonValue> valueOf(const Reference &reference) const;
    Result<QJsonValue> typedValue(const QString &text) const;

    const FlowPlan &m_plan;
    const QList<StepRecord> &m_records;
};

} // namespace sw
