#pragma once

#include "core/versions/revisionstore.h"
#include "core/versions/skillfolder.h"

/// Changes a skill's files in place. Everything here blocks.
namespace sw {

class Transaction;

/// Records the skill as it is on disk now. If its file is gone, returns its latest revision.
[[nodiscard]] Result<Revision> recordRevision(RevisionStore &store, const CatalogEntry &entry,
                                              Revision::Cause cause = Revision::Cause::Seen);

/// Stages the changes that turn `present` into `wanted`. Returns the names left alone, because
/// something else is in their place or they may not belong to the skill alone.
[[nodiscard]] Result<QStringList> stageChanges(Transaction &transaction, const SkillFolder &folder,
                                               FileSet present, FileSet wanted);

/// The symlinks to remove so that writing one file changes no other. A link stays if changing its
/// target gives the wanted result. Updates `present` to match.
QStringList linksToRemove(const SkillFolder &folder, FileSet &present, const FileSet &wanted);

struct Restored
{
    QString what; ///< Such as "revision 3".
    Revision before;
    Revision after;
    QStringList leftAlone;
    QStringList trashed; ///< Replaced or removed files too large for the history.

    QString description() const;
};

/// Both record the current state first, so that a restore can be undone.
[[nodiscard]] Result<Restored> restoreRevision(Database &database, const Home &home,
                                               const CatalogEntry &entry, const Revision &revision);
[[nodiscard]] Result<Restored> restoreRelease(Database &database, const Home &home,
                                              const CatalogEntry &entry, const Release &release);

Result<FileSet> filesOfRelease(const Release &release);

/// Compares times as well as ids, since a recreated database reuses ids for later revisions.
bool isReleasedAs(const Revision &revision, const Release &release);

} // namespace sw
