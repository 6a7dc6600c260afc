#pragma once

#include "core/library/catalog.h"
#include "core/library/privatefiles.h"
#include "core/versions/fileset.h"

namespace sw {

struct FolderEntry;

/// The files on disk that make up a skill. Everything here blocks, and is safe on any thread.
class SkillFolder final
{
public:
    /// Every scope leaves out tool state; see isToolState().
    enum class Scope {
        History, ///< Without credentials and very large files.
        Export,  ///< Without credentials and what git ignores.
        Whole,
    };

    struct Listing
    {
        QStringList files;
        Omissions leftOut;
    };

    /// If the skill shares its folder, only the conventional parts and the files that its
    /// instructions mention belong to it.
    explicit SkillFolder(const CatalogEntry &entry);

    /// A folder that belongs entirely to the skill: one that we installed, released or delivered.
    static SkillFolder whole(const QString &folder);

    /// A copy that also takes `names`: files or folders that would normally be left out.
    SkillFolder including(const QStringList &names) const;

    bool includes(const QString &name) const { return isCoveredBy(m_included, name); }

    /// A loose skill's files have fixed names, such as "SKILL.md", whatever they are called on
    /// disk.
    QString pathOf(const QString &name) const;
    const QString &path() const { return m_folder; }
    const QString &skillPath() const { return m_skillPath; }
    bool isWhole() const { return m_isWhole; }
    bool isLoose() const { return m_isLoose; }

    /// Fails past the size limits, for a folder that cannot be read, and for an included name that
    /// does not exist.
    Result<Listing> list(Scope scope) const;
    Result<FileSet> read(Scope scope) const;
    Result<FileSet> read(const QStringList &names) const;

    /// A hash of file metadata, which changes when any of the files does.
    QString stamp() const;

private:
    struct Walk;

    SkillFolder() = default;
    Listing listLoose(Scope scope) const;
    std::optional<Omission> omissionOf(const QString &name, const FolderEntry &listed,
                                       const Walk &walk) const;

    QString m_skillPath;
    QString m_folder;
    QStringList m_included;
    bool m_isLoose = false;
    bool m_isWhole = false;
};

/// The catalog's entry, or a standalone entry for a skill that is not listed.
CatalogEntry entryFor(const QString &skillPath, const Catalog &catalog);

/// Builds the entry from `sources`, without a scan.
CatalogEntry entryFor(const QString &skillPath, const QList<LibrarySource> &sources);

} // namespace sw
