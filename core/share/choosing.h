#pragma once

#include "core/share/package.h"

namespace sw {

/// The skills to install of those on offer: one of each name.
struct Choice
{
    QList<OfferedSkill> skills;
    QStringList notes; ///< Name the others that differ, and those within a chosen one.

    /// `wanted` has names or paths; with none, all are meant. Fails for one that is not there, and
    /// for a name that skills of different contents have. This blocks.
    static Result<Choice> of(const SourceOffer &offer, const QStringList &wanted);
};

/// Without those whose files are the same as an earlier one's. This blocks.
QList<OfferedSkill> distinctSkills(const SourceOffer &offer);

/// Unpacks their files at once, which is quicker than one by one. This blocks.
void prefetch(const SourceOffer &offer, const QList<OfferedSkill> &skills);

/// Such as "It holds: a, b."
QString contentsText(const SourceOffer &offer);

} // namespace sw
