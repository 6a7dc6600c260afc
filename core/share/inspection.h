#pragma once

#include "core/lint/review.h"
#include "core/share/package.h"

namespace sw {

/// What the user should know about a package before installing it. Nothing in the package is run.
struct Inspection
{
    Skill skill;
    QStringList scripts;
    QStringList permissions;
    QStringList requirements;
    Findings findings;

    static Inspection of(const Package &package);

    /// Headings with their lines: the files, the scripts, and so on.
    QList<std::pair<QString, QStringList>> sections(const Package &package) const;
};

} // namespace sw
