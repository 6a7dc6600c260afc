#pragma once

#include "core/share/installstore.h"
#include "core/share/merge.h"
#include "core/versions/history.h"

namespace sw {

/// A change to a skill's folder, decided and not yet made.
struct Placement
{
    Install install;
    FileSet base;    ///< What the source has.
    FileSet present; ///< What the folder has; empty if there is none.
    FileSet wanted;
    bool exists = false;
    bool isUpdate = false;
    bool isOntoItself = false; ///< The source is that very folder.

    bool changesNothing() const { return exists && present == wanted; }

    /// Fails for a source and a target of which one holds the other. This blocks.
    static Result<Placement> ofPackage(const Fetched &fetched, const Package &package,
                                       const QString &into);

    /// Fails if the folder has changed since. Returns the install as it is to be stored. This
    /// blocks.
    [[nodiscard]] Result<Install> carryOut(const Home &home) const;
};

/// What a source has now, for a skill that came from it.
struct Update
{
    Install install;
    FileSet base;
    FileSet theirs;
    FileSet mine;
    Merge merge;
    QString commit;
    std::optional<Error> problem;

    bool isAvailable() const { return !problem && theirs != base; }

    /// Such as "update with 1 conflict".
    QString stateText() const;

    /// Conflicts go the user's way, but in the files of `takenFromTheirs`.
    Placement placement(const QStringList &takenFromTheirs) const;
};

/// Asks each source once. This blocks.
QList<Update> checkUpdates(QList<Update> updates, const std::stop_token &stop = {});

/// The part of installing that needs the database, and so its thread.
class Installer final
{
public:
    Installer(Database &database, Home home, History &history);

    InstallStore &store() { return m_store; }

    /// For checkUpdates(): each installed skill that is still there.
    Result<QList<Update>> installed() const;

    /// Carries it out and records it. The history gets the states before and after. This blocks.
    [[nodiscard]] Result<> place(const Placement &placement);

    /// The same, with the files written on another thread. `context` must live until `done` is
    /// called.
    void placeInBackground(const Placement &placement, QObject *context,
                           const std::function<void(const Result<Install> &)> &done);

    /// The folder as it is now goes to the trash. This blocks.
    [[nodiscard]] Result<> undo(const QString &folder);

private:
    void record(const QString &folder, Revision::Cause cause);
    Result<> conclude(const Placement &placement, const Install &done);

    const Home m_home;
    History &m_history;
    InstallStore m_store;
};

} // namespace sw
