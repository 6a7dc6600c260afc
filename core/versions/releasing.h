#pragma once

#include "core/versions/bump.h"
#include "core/versions/restoring.h"

namespace sw {

/// The version proposed for releasing a revision.
struct VersionProposal
{
    QString version;
    QString after; ///< The highest stable release so far; empty if there is none.
    Bump bump;
    bool isUnchanged = false; ///< The `after` release has the same files.
    QStringList caveats;
    Omissions leftOut;

    /// Such as "A major change since 1.2.0. The parameter “x” was removed."
    QString explanation() const;

    /// A warning if the version `chosen` understates the change; else empty.
    QString warningFor(const QString &chosen) const;
};

/// Makes the releases of one skill. Everything here blocks.
class ReleaseBuilder final
{
public:
    /// `included` names files to release although they would normally be left out.
    ReleaseBuilder(Database &database, Home home, CatalogEntry entry, QList<Release> releases,
                   const QStringList &included = {});

    Result<VersionProposal> propose(const Revision &revision) const;

    /// Normalises the version that the user typed. Fails if it is invalid or already released.
    Result<QString> validateVersion(const QString &typed) const;

    /// If `revision` is the skill's current state, the version is also written into the skill's
    /// file, which makes another revision. Error code "unwritten" if writing failed.
    [[nodiscard]] Result<Release> release(const Revision &revision, const QString &typed,
                                          const QString &note);

private:
    struct Contents
    {
        FileSet files;
        Omissions leftOut;
        QStringList fromDisk; ///< Files that no revision holds.
    };

    Result<Contents> contentsOf(const Revision &revision) const;

    Database &m_database;
    const Home m_home;
    RevisionStore m_revisions;
    const CatalogEntry m_entry;
    const SkillFolder m_folder;
    const QList<Release> m_releases;
};

/// Parses the skill in `files`, as if its file were at `skillPath`.
Skill skillIn(const FileSet &files, const QString &skillPath);

/// The skill's name if that is safe as a folder name, else the closest safe name.
QString folderNameFor(const SkillInfo &skill);

} // namespace sw
