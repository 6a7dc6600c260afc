#pragma once

#include "core/llm/provider.h"
#include "core/run/run.h"
#include "core/run/skillset.h"

namespace sw {

/// A run with everything checked and decided, and nothing sent yet.
struct RunPlan
{
    Setup setup;
    Provider provider;
    QList<UsedSkill> skills;
    ChatRequest request;
};

/// The Setup's model, else the `hint` of its first skill if the provider has that, else the
/// default.
QString chooseModel(const Setup &setup, const ModelHint &hint, const Provider &provider);

/// `messages` ends with the one to answer.
Result<RunPlan> planRun(const Setup &setup, const QList<Message> &messages, const SkillSet &skills,
                        const Provider &provider);

} // namespace sw
