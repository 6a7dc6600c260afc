#pragma once

#include "core/base/filelock.h"
#include "core/run/skillset.h"
#include "core/services/services.h"

/// The revisions that commands make along the way.
namespace sw::cli {

/// Records revisions of the Setup's skills, so that the history has what a run is about to use.
void recordSkillsOf(const Setup &setup, const SkillSet &skills, Services &services);

/// Keeps other programs from changing skills while it lives, so create it before reading the skill.
class SkillEditing final
{
public:
    SkillEditing();

    /// Makes revisions of a skill before and after `write`. The write goes ahead even if recording
    /// fails.
    Result<> withRevisions(const QString &skillPath, const std::function<Result<>()> &write) const;

private:
    const Result<std::unique_ptr<Services>> m_services;
    const FileLock m_lock;
};

} // namespace sw::cli
