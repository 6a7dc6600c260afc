#pragma once

#include "core/skill/skill.h"

#include <QVersionNumber>

namespace sw {

/// How far a skill has moved for those who call it, by its parameter and output schemas.
struct Bump
{
    enum class Level { Patch, Minor, Major };

    Level level = Level::Patch;
    QStringList reasons; ///< Those of that level.

    static Bump between(const Skill &before, const Skill &after);

    QVersionNumber appliedTo(const QVersionNumber &version) const;

    /// "patch", "minor" or "major".
    QString levelName() const;
};

} // namespace sw
