#pragma once

#include "core/skill/skill.h"

#include <QVersionNumber>

namespace sw {

/// The semantic version bump between two states of a skill, judged by its parameter and output
/// schemas.
struct Bump
{
    enum class Level { Patch, Minor, Major };

    Level level = Level::Patch;
    QStringList reasons; ///< The changes that call for `level`.

    static Bump between(const Skill &before, const Skill &after);

    QVersionNumber appliedTo(const QVersionNumber &version) const;

    /// "patch", "minor" or "major".
    QString levelName() const;
};

} // namespace sw
