#pragma once

#include "core/base/jobqueue.h"
#include "core/base/result.h"
#include "core/eval/evaloptions.h"
#include "core/run/run.h"

namespace sw {

/// Where trials wait their turn, and what they have spent. The evaluations of a suite share one.
class TrialQueue final
{
public:
    explicit TrialQueue(const EvalOptions &options);

    /// Counts a request's usage.
    void spend(const Run &run);
    /// Fails once no more trials may start. Error code: "budget".
    Result<> checkBudget() const;

    JobQueue jobs;

private:
    const EvalBudget m_budget;
    std::optional<Usage> m_spent = Usage{.cost = 0};
};

} // namespace sw
