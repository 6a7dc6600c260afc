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
    /// None has a tool's state.
    enum class Scope {
        History,  ///< Without credentials and very large files.
        Outgoing, ///< Without credentials and what git ignores.
        Whole,
    };

    struct Listing
    {
        QStringList files;
        Omissions leftOut;
    };

    /// Of a folder that is not the skill's alone, only the usual parts and what the instructions
    /// name.
    explicit SkillFolder(const CatalogEntry &entry);

    /// One that we installed, released or delivered, and so is all the skill's.
    static SkillFolder whole(const QString &folder);

    /// The same, with files or folders that the user wants although they would be held back.
    SkillFolder including(const QStringList &names) const;

    bool includes(const QString &name) const { return isCoveredBy(m_included, name); }

    /// A loose skill has names that no rename changes.
    QString pathOf(const QString &name) const;
    const QString &path() const { return m_folder; }
    const QString &skillPath() const { return m_skillPath; }
    bool isWhole() const { return m_isWhole; }
    bool isLoose() const { return m_isLoose; }

    /// Fails past the limit, for a folder that cannot be read, and for an included name that is
    /// not there.
    Result<Listing> list(Scope scope) const;
    Result<FileSet> read(Scope scope) const;
    Result<FileSet> read(const QStringList &names) const;

    /// Changes when one of its files does.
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

/// The catalog's entry or, for a skill that is not in it, one that stands alone.
CatalogEntry entryFor(const QString &skillPath, const Catalog &catalog);

/// The same without a scan.
CatalogEntry entryFor(const QString &skillPath, const QList<LibrarySource> &sources);

} // namespace sw
