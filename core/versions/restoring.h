#pragma once

#include "core/versions/revisionstore.h"
#include "core/versions/skillfolder.h"

/// Changing a skill's files where they lie. Everything here blocks.
namespace sw {

class Transaction;

/// The skill as it is on disk now or, if its file is gone, as it last was.
[[nodiscard]] Result<Revision> recordRevision(RevisionStore &store, const CatalogEntry &entry,
                                              Revision::Cause cause = Revision::Cause::Seen);

/// Stages what makes the files `present` into those `wanted`. Returns the names that were left
/// alone, because something else is in their place or they are not only the skill's.
[[nodiscard]] Result<QStringList> stageChanges(Transaction &transaction, const SkillFolder &folder,
                                               FileSet present, FileSet wanted);

/// The links to remove so that changing one name changes no other. A link stays where changing its
/// target will do. `present` is brought in line with that.
QStringList linksThatGiveWay(const SkillFolder &folder, FileSet &present, const FileSet &wanted);

struct Restored
{
    QString what; ///< Such as "revision 3".
    Revision before;
    Revision after;
    QStringList leftAlone;
    QStringList trashed; ///< Replaced or removed, and too large for the revision before.

    QString description() const;
};

/// Both record the present state first, so that they can be undone too.
[[nodiscard]] Result<Restored> restoreRevision(Database &database, const Home &home,
                                               const CatalogEntry &entry, const Revision &revision);
[[nodiscard]] Result<Restored> restoreRelease(Database &database, const Home &home,
                                              const CatalogEntry &entry, const Release &release);

Result<FileSet> filesOfRelease(const Release &release);

/// A database that was begun afresh uses the same ids again, for later revisions.
bool isReleasedAs(const Revision &revision, const Release &release);

} // namespace sw
