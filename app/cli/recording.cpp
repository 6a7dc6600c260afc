#include "app/cli/recording.h"

#include "core/base/folderlisting.h"
#include "core/base/log.h"
#include "core/library/library.h"
#include "core/services/services.h"
#include "core/versions/history.h"

namespace sw::cli {

void recordSkillsOf(const Setup &setup, const SkillSet &skills, Services &services)
{
    for (const ResolvedSkill &each : skills.resolveOrEmpty(setup)) {
        if (!skills.catalog.releaseAt(each.skill.path)
            && !liesWithin(each.skill.path, services.home().commitsFolder()))
            logIfFailed(lcVersions, "record a revision",
                        services.history().record(entryFor(each.skill.path, skills.catalog)));
    }
}

SkillEditing::SkillEditing()
    : m_services(Services::open(Home::standard()))
    , m_lock(Home::standard().lockFile())
{
}

Result<> SkillEditing::withRevisions(const QString &skillPath,
                                     const std::function<Result<>()> &write) const
{
    const auto record = [&](Revision::Cause cause) {
        if (Services *services = m_services ? m_services->get() : nullptr)
            logIfFailed(lcVersions, "record a revision",
                        services->history().record(
                            entryFor(skillPath, services->library().sources()), cause));
    };
    record(Revision::Cause::Seen);
    return write().map([&] { record(Revision::Cause::Saved); });
}

} // namespace sw::cli
