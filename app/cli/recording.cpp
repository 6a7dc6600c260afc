#include "app/cli/recording.h"

namespace sw::cli {

void recordSkillsOf(const Setup &setup, const SkillSet &skills, Workspace &workspace)
{
    for (const ResolvedSkill &each : skills.resolveOrEmpty(setup)) {
        if (!skills.catalog.releaseAt(each.skill.path))
            std::ignore = workspace.history().record(entryFor(each.skill.path, skills.catalog));
    }
}

SkillEditing::SkillEditing()
    : m_workspace(Workspace::open(Home::standard()))
    , m_lock(Home::standard().lockFile())
{
}

Result<> SkillEditing::withRevisions(const QString &skillPath,
                                     const std::function<Result<>()> &write) const
{
    const auto record = [&](Revision::Cause cause) {
        if (Workspace *workspace = m_workspace ? m_workspace->get() : nullptr)
            std::ignore = workspace->history().record(
                entryFor(skillPath, workspace->library().sources()), cause);
    };
    record(Revision::Cause::Seen);
    return write().map([&] { record(Revision::Cause::Saved); });
}

} // namespace sw::cli
