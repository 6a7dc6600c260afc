#include "core/eval/comparison.h"

namespace sw {

QList<Setup> setupsWorthComparing(const Setup &setup, const SkillSet &skills)
{
    Setup bare = setup;
    bare.skills.clear();
    bare.loadsOnDemand = false;
    Setup saved = setup;
    bool hasDraft = false;
    for (SkillChoice &choice : saved.skills) {
        hasDraft = hasDraft || skills.peek(choice).value_or(ResolvedSkill()).isDraft;
        choice.usesDraft = false;
    }
    return hasDraft ? QList{bare, saved, setup} : QList{bare, saved};
}

bool hasSameTexts(const QList<UsedSkill> &used, const Setup &setup, const SkillSet &skills)
{
    QList<UsedSkill> pinned = used;
    pinned.removeIf(
        [](const UsedSkill &skill) { return skill.origin != UsedSkill::Origin::Pinned; });
    const auto isUnchanged = [&](const UsedSkill &skill) {
        return skill.origin == UsedSkill::Origin::Pinned
               || skills.load({skill.path, true}).value_or(ResolvedSkill()).skill.contentHash()
                      == skill.contentHash;
    };
    const Result<QList<ResolvedSkill>> now = skills.resolve(setup);
    return now && std::ranges::all_of(used, isUnchanged)
           && std::ranges::equal(
               pinned, *now, {}, &UsedSkill::contentHash,
               [](const ResolvedSkill &resolved) { return resolved.skill.contentHash(); });
}

Comparison::Comparison(Runner &runner, const QList<Result<RunPlan>> &plans)
{
    for (const Result<RunPlan> &plan : plans) {
        m_runs.push_back(plan.and_then([&](const RunPlan &valid) { return runner.start(valid); }));
        if (m_runs.back())
            connect(m_runs.back()->get(), &ActiveRun::finished, this, &Comparison::runFinished);
    }
}

Result<ActiveRun *> Comparison::runAt(qsizetype index) const
{
    return m_runs.at(index).map([](const std::unique_ptr<ActiveRun> &run) { return run.get(); });
}

qsizetype Comparison::runningCount() const
{
    return std::ranges::count_if(m_runs, [](const auto &run) { return run && !(*run)->isOver(); });
}

void Comparison::stop()
{
    for (const auto &run : m_runs) {
        if (run)
            (*run)->stop();
    }
}

} // namespace sw
