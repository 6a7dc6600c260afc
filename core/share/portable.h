#pragma once

#include "core/share/packing.h"

namespace sw {

struct Rewrite
{
    /// The instructions with their values filled in. If set, the fields that supplied them are
    /// dropped.
    std::optional<QString> instructions;
    QStringList keptKeys; ///< A client's own keys to keep, though not in the specification.
};

/// Rewrites the SKILL.md of `outgoing` so that the specification's validator accepts it, and adds a
/// note for each change.
[[nodiscard]] Result<> makePortable(ExportedSkill &outgoing, const Skill &skill,
                                    const Rewrite &rewrite);

} // namespace sw
