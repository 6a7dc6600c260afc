#pragma once

#include "core/eval/evalstore.h"
#include "core/library/release.h"
#include "core/versions/revisionstore.h"

namespace sw {

/// A revision with its releases and test result.
struct TimelineEntry
{
    Revision revision;
    QList<Release> releases;
    Tally tests; ///< Of the latest evaluation of its text.

    /// Such as "Revision 3". A release whose revision is lost shows its version.
    QString title() const;
    /// Such as "Saved: SKILL.md".
    QString summary() const;

    /// Its releases with their notes, and its test result.
    QStringList remarks() const;
};

/// The newest first.
Result<QList<TimelineEntry>> timelineOf(const QString &skillPath, const QList<Release> &releases,
                                        const RevisionStore &revisions,
                                        const EvalStore &evaluations);

} // namespace sw
