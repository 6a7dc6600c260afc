#pragma once

#include "core/share/installing.h"
#include "core/share/merge.h"

/// Checks installed skills for updates. Everything here blocks.
namespace sw {

/// An installed skill compared with the current state of its source.
struct Update
{
    Install install; ///< The record as it will be after the update.
    FileSet base;
    FileSet theirs;
    FileSet mine;
    QString stamp; ///< The folder's stamp from before `mine` was read.
    Merge merge;
    QStringList notes; ///< About the source's files that the update leaves out.
    std::optional<Error> problem;

    bool isAvailable() const { return !problem && theirs != base; }

    /// Such as "has an update, which keeps your changes".
    QString stateText() const;

    /// Conflicts are resolved in the user's favour, except in the files `takenFromTheirs`.
    InstallPlan placement(const QStringList &takenFromTheirs) const;
};

/// Checks installs against their sources. Caches the last source fetched, so check them in the
/// order of installed().
class UpdateCheck final
{
public:
    UpdateCheck(Database &database, const Home &home, std::stop_token stop = {});

    /// The installed skills that still exist, grouped by source.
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

/// Checks all installed skills, on a database connection of its own. To save memory, an Update that
/// is not available holds no files.
Result<QList<Update>> checkAllUpdates(const Home &home, const std::stop_token &stop);

} // namespace sw
