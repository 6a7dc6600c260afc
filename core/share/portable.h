#pragma once

#include "core/share/packing.h"

namespace sw {

struct Rewrite
{
    /// With the values filled in. The fields that they came from then go.
    std::optional<QString> instructions;
    QStringList keptKeys; ///< A client's own, although the specification lacks them.
};

/// Rewrites the SKILL.md of `outgoing` so that the specification's validator accepts it, and notes
/// what that took.
[[nodiscard]] Result<> makePortable(Outgoing &outgoing, const Skill &skill, const Rewrite &rewrite);

} // namespace sw
