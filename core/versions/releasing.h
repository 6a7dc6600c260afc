#pragma once

#include "core/versions/bump.h"
#include "core/versions/restoring.h"

namespace sw {

/// The version that a revision should get.
struct VersionProposal
{
    QString version;
    QString after; ///< The highest stable release so far; empty if there is none.
    Bump bump;
    bool isUnchanged = false; ///< That release has the same files.
    QStringList caveats;
    Omissions leftOut;

    /// Such as "A major change since 1.2.0. The parameter “x” was removed."
    QString explanation() const;

    /// If `chosen` promises callers less of a change than there is; else empty.
    QString warningFor(const QString &chosen) const;
};

/// Makes the releases of one skill. Everything here blocks.
class Releasing final
{
public:
    /// `included` names files that would be held back.
    Releasing(Database &database, Home home, CatalogEntry entry, QList<Release> releases,
              const QStringList &included = {});

    Result<VersionProposal> propose(const Revision &revision) const;

    /// As it is written in a release. Fails if it is none, or is taken.
    Result<QString> freeVersion(const QString &typed) const;

    /// If it is the skill's present state, the version is also written into its file, which makes
    /// a further revision. Error code "unwritten" if writing failed.
    [[nodiscard]] Result<Release> release(const Revision &revision, const QString &typed,
                                          const QString &note);

private:
    struct Contents
    {
        FileSet files;
        Omissions leftOut;
        QStringList fromDisk; ///< No revision has them.
    };

    Result<Contents> contentsOf(const Revision &revision) const;

    Database &m_database;
    const Home m_home;
    RevisionStore m_revisions;
    const CatalogEntry m_entry;
    const SkillFolder m_folder;
    const QList<Release> m_releases;
};

/// The skill among `files`, as if its file were at `skillPath`.
Skill skillIn(const FileSet &files, const QString &skillPath);

/// Its name if that is fit for a folder, else the nearest that is.
QString folderNameFor(const SkillInfo &skill);

} // namespace sw
