#pragma once

#include "core/share/installstore.h"
#include "core/share/package.h"

/// Installs skills into folders, and undoes installs. Everything here blocks.
namespace sw {

/// A planned install or update of one skill's folder, not yet applied.
struct InstallPlan
{
    Install install;
    FileSet base;    ///< The source's files.
    FileSet present; ///< The folder's files; empty if it does not exist.
    FileSet wanted;
    QString stamp; ///< The folder's stamp from before it was read.
    bool exists = false;
    bool isUpdate = false;
    bool isOntoItself = false; ///< The source is the target folder.

    bool changesNothing() const { return exists && present == wanted; }

    /// Names the package's files for which the user's own are kept; empty if there are none.
    QString keptNote() const;

    /// Fails if the source lies within the target or the reverse, or if the target is not writable.
    static Result<InstallPlan> ofPackage(const SourceOffer &offer, const Package &package,
                                         const QString &into);
};

/// Applies the plans in one transaction, and returns the outcome of each. A plan that cannot be
/// staged fails alone; all fail if a folder has changed since it was read. The history records the
/// states before and after.
[[nodiscard]] QList<Result<>> applyInstallPlans(Database &database, const Home &home,
                                                const QList<InstallPlan> &placements);

/// Applies one plan, on a database connection of its own.
[[nodiscard]] Result<> applyInstallPlan(const Home &home, const InstallPlan &placement);

/// Whether the batch is large enough for one transaction, which holds it all in memory.
bool isFullBatch(const QList<InstallPlan> &placements);

/// Undoes the last install or update. The folder's current contents go to the trash.
[[nodiscard]] Result<> undoInstall(Database &database, const Home &home, const QString &folder);

/// Whether `present`, the files now in the install's folder, are still the skill that was
/// installed.
bool isStillInstalled(const Install &install, const FileSet &base, const FileSet &present);

} // namespace sw
