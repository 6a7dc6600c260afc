#include "app/cli/recording.h"

#include "core/workspace/workspace.h"

namespace sw::cli {

void recordSkillsOf(const Setup &setup, const SkillSet &skills, Workspace &workspace)
{
    for (const ResolvedSkill &each : skills.resolveOrEmpty(setup)) {
        if (!skills.catalog.releaseAt(each.skill.path))
            std::ignore = workspace.history().record(entryFor(each.skill.path, skills.catalog));
    }
}

Result<> withRevisions(const QString &skillPath, const std::function<Result<>()> &write)
{
    const auto workspace = Workspace::open(Home::standard());
    const auto record = [&](Revision::Cause cause) {
        if (workspace)
            std::ignore =
                (*workspace)
                    ->history()
                    .record(entryFor(skillPath, (*workspace)->library().sources()), cause);
    };
    record(Revision::Cause::Seen);
    return write().map([&] { record(Revision::Cause::Saved); });
}

} // namespace sw::cli
