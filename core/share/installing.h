#pragma once

#include "core/share/installstore.h"
#include "core/share/package.h"

/// Everything here blocks.
namespace sw {

/// A change to a skill's folder, decided and not yet made.
struct Placement
{
    Install install;
    FileSet base;    ///< What the source has.
    FileSet present; ///< What the folder has; empty if there is none.
    FileSet wanted;
    QString stamp; ///< The folder's, from before it was read.
    bool exists = false;
    bool isUpdate = false;
    bool isOntoItself = false; ///< The source is that very folder.

    bool changesNothing() const { return exists && present == wanted; }

    /// Names the files of an install's package that give way to the user's; else empty.
    QString keptNote() const;

    /// Fails for a source and a target of which one holds the other, and for a place that cannot
    /// be written.
    static Result<Placement> ofPackage(const SourceOffer &offer, const Package &package,
                                       const QString &into);
};

/// Carries them out in one transaction, and returns what became of each. One that cannot be staged
/// fails by itself, and all do if a folder has changed since. The history gets the states before
/// and after.
[[nodiscard]] QList<Result<>> place(Database &database, const Home &home,
                                    const QList<Placement> &placements);

/// One, with a database connection of its own.
[[nodiscard]] Result<> placeAlone(const Home &home, const Placement &placement);

/// Whether that many are enough for one transaction, which holds them all in memory.
bool isFullBatch(const QList<Placement> &placements);

/// Takes back the last install or update. The folder as it is now goes to the trash.
[[nodiscard]] Result<> undoInstall(Database &database, const Home &home, const QString &folder);

/// Whether the skill with these files, in the install's folder, is still the one that was
/// installed.
bool isStillInstalled(const Install &install, const FileSet &base, const FileSet &present);

} // namespace sw
