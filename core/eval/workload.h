#pragma once

#include "core/cases/testcase.h"
#include "core/eval/evaloptions.h"
#include "core/run/backend.h"

namespace sw {

/// What an evaluation will take.
struct Workload
{
    qsizetype answers = 0;
    qsizetype requests = 0; ///< Without retries, tool rounds and review rounds.
    /// A rough guess, in US dollars. Nothing unless all the models have prices.
    std::optional<double> cost = 0;

    Workload &operator+=(const Workload &other);

    /// Such as "roughly $0.40"; empty without a cost.
    QString estimateText() const;
};

/// `arms` have their backends and models, and the candidate comes first.
Workload workloadOf(const QList<TestCase> &cases, const Skill &skill, const QList<Arm> &arms,
                    const Arm &judge, const EvalOptions &options);

/// How often each arm answers each case, unless the user says.
int repeatsFor(const QList<TestCase> &cases, bool hasBaseline);

bool hasAnythingToCheck(const TestCase &test, const QJsonValue &outputSchema);

} // namespace sw
