#include "core/eval/trialqueue.h"

#include "core/base/tr.h"

#include <QLocale>

namespace sw {

TrialQueue::TrialQueue(const EvalOptions &options)
    : jobs(options.jobs)
    , m_budget(options.budget)
{
}

void TrialQueue::spend(const Run &run)
{
    // A request that did not get through has no usage, and cost nothing.
    if (run.usage || run.isGradable())
        m_spent = m_spent + run.usage;
}

Result<> TrialQueue::checkBudget() const
{
    const auto stop = [](const QString &message) { return fail(message, "budget"); };
    if ((m_budget.cost || m_budget.tokens) && !m_spent)
        return stop(Tr::tr("The budget cannot be kept, since the server counts no tokens."));
    if (m_budget.cost && !m_spent->cost)
        return stop(Tr::tr("The budget cannot be kept, since the model has no prices."));
    if (m_budget.cost && *m_spent->cost >= *m_budget.cost)
        return stop(Tr::tr("The run used up its budget of $%L1.").arg(*m_budget.cost));
    if (m_budget.tokens && m_spent->inputTokens + m_spent->outputTokens >= *m_budget.tokens)
        return stop(Tr::tr("The run used up its budget of %L1 tokens.").arg(*m_budget.tokens));
    return {};
}

} // namespace sw
