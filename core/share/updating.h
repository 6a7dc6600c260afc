#pragma once

#include "core/share/installing.h"
#include "core/share/merge.h"

/// Everything here blocks.
namespace sw {

/// What a source has now, for a skill that came from it.
struct Update
{
    Install install; ///< As it will be.
    FileSet base;
    FileSet theirs;
    FileSet mine;
    QString stamp; ///< The folder's, from before `mine` was read.
    Merge merge;
    QStringList notes; ///< What the source has, and the skill does not get.
    std::optional<Error> problem;

    bool isAvailable() const { return !problem && theirs != base; }

    /// Such as "has an update, which keeps your changes".
    QString stateText() const;

    /// Conflicts go the user's way, but in the files of `takenFromTheirs`.
    Placement placement(const QStringList &takenFromTheirs) const;
};

/// Asks each source once.
class UpdateCheck final
{
public:
    UpdateCheck(Database &database, const Home &home, std::stop_token stop = {});

    /// Each installed skill that is still there, with those of one source together.
    Result<QList<Install>> installed() const;

    Update check(const Install &install);

private:
    struct Fetched
    {
        QString label;
        Result<SourceOffer> offer;
        QHash<QString, qsizetype> byPath;
    };

    const Fetched &fetched(const Source &source);
    Result<Package> packageFor(const Install &install, const FileSet &base);
    Result<> compare(Update &update);

    InstallStore m_installs;
    const std::stop_token m_stop;
    std::optional<Fetched> m_latest;
};

/// For all installed skills, with a database connection of its own. Those that are up to date hold
/// no files.
Result<QList<Update>> checkAllUpdates(const Home &home, const std::stop_token &stop);

} // namespace sw
