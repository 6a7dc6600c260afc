#pragma once

#include "core/run/skillset.h"

#include <functional>

namespace sw {
class Workspace;
}

/// The revisions that commands make along the way.
namespace sw::cli {

/// So that the history has what a run is about to use.
void recordSkillsOf(const Setup &setup, const SkillSet &skills, Workspace &workspace);

/// Makes revisions of a skill before and after `write`. Failing to is no reason not to write.
Result<> withRevisions(const QString &skillPath, const std::function<Result<>()> &write);

} // namespace sw::cli
