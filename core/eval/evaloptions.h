#pragma once

#include <QtGlobal>

#include <optional>

namespace sw {

enum class Side { Candidate, Baseline };

/// What a run may spend, the judge included. Past that it starts no more answers, and can be
/// resumed.
struct EvalBudget
{
    std::optional<double> cost; ///< In US dollars.
    std::optional<qint64> tokens;
};

struct EvalOptions
{
    static constexpr int maxRepeats = 20;
    static constexpr int maxJobs = 64;

    int repeats = 1; ///< 0 leaves it to the cases, or to the run that is resumed.
    int jobs = 4;
    bool isPairwise = false;   ///< The judge also says which of the two arms' answers is better.
    bool checksChoice = false; ///< Each case first asks whether the model would pick the skill.
    EvalBudget budget;
};

} // namespace sw
