#include "core/agent/budget.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"

namespace sw {

Result<> checkRounds(const Setup &setup, int rounds, qsizetype calls)
{
    const int mostRounds =
        setup.maxRounds.value_or(setup.usesWorkFolder ? limits::workRounds : limits::toolRounds);
    if (calls > 0 && (rounds >= mostRounds || calls > limits::toolCallsAtOnce))
        return fail(Tr::tr("The model passed the limit of %1 rounds of tools, or of %2 calls in "
                           "one, without an answer.")
                        .arg(mostRounds)
                        .arg(limits::toolCallsAtOnce),
                    "spent");
    return {};
}

Result<> checkBudgets(const Setup &setup, const std::optional<Usage> &usage, qint64 elapsedMs)
{
    if ((setup.tokenBudget || setup.costBudget) && !usage)
        return fail(Tr::tr("The budget cannot be kept, since the server counts no tokens."));
    if (setup.costBudget && !usage->cost)
        return fail(Tr::tr("The budget cannot be kept, since the model has no prices."));
    if (setup.tokenBudget && usage->inputTokens + usage->outputTokens >= *setup.tokenBudget)
        return fail(Tr::tr("The turn used up its budget of %L1 tokens.").arg(*setup.tokenBudget),
                    "spent");
    if (setup.costBudget && *usage->cost >= *setup.costBudget)
        return fail(Tr::tr("The turn used up its budget of $%L1.").arg(*setup.costBudget), "spent");
    if (setup.secondsBudget && elapsedMs / 1000 >= *setup.secondsBudget)
        return fail(Tr::tr("The turn used up its budget of %L1 s.").arg(*setup.secondsBudget),
                    "spent");
    return {};
}

} // namespace sw
