#pragma once

#include "core/share/package.h"

namespace sw {

/// The skills selected for installing from a source: one for each name.
struct InstallSelection
{
    QList<OfferedSkill> skills;
    QStringList notes; ///< About skipped skills: same name but different, or nested.

    /// `wanted` has names or paths; empty means all. Fails for one that the source lacks, and for a
    /// name shared by skills with different contents. This blocks.
    static Result<InstallSelection> of(const SourceOffer &offer, const QStringList &wanted);
};

/// The offered skills, without exact copies of the canonical skill of each name. This blocks.
QList<OfferedSkill> distinctSkills(const SourceOffer &offer);

/// Unpacks the files of `skills` in one batch, which is quicker than one by one. This blocks.
void prefetch(const SourceOffer &offer, const QList<OfferedSkill> &skills);

/// Such as "It holds: a, b."
QString contentsText(const SourceOffer &offer);

} // namespace sw
