#pragma once

#include "core/library/catalog.h"
#include "core/versions/fileset.h"

class QFileInfo;

namespace sw {

/// Dotfiles, installed packages and caches, which are in no revision and no package.
bool isLeftAlone(const QString &relativePath);

/// The files on disk that make up a skill. Everything here blocks, and is safe on any thread.
class SkillFolder final
{
public:
    enum class Scope {
        History, ///< Without very large files, and those named like keys.
        Whole,
    };

    struct Listing
    {
        QStringList files;
        QStringList leftOut;
    };

    /// Of a folder that is not the skill's alone, only the usual parts and what the instructions
    /// name.
    explicit SkillFolder(const CatalogEntry &entry);

    /// One that we installed or delivered, and so is all the skill's.
    static SkillFolder whole(const QString &folder);

    /// A loose skill has names that no rename changes.
    QString pathOf(const QString &name) const;
    const QString &path() const { return m_folder; }
    bool isWhole() const { return m_isWhole; }

    /// Fails past the limit.
    Result<Listing> list(Scope scope) const;
    Result<FileSet> read(Scope scope) const;

    /// Changes when a file of its history does.
    QString stamp() const;

    /// Makes what `present` has on disk what `wanted` has. Returns the names of the files that
    /// were left alone because something else is in their place, or they are not only the skill's.
    [[nodiscard]] Result<QStringList> change(FileSet present, FileSet wanted) const;

    /// Sees to it that changing one name changes no other. A link stays where changing its target
    /// will do, and is otherwise removed. `present` is brought in line with that.
    [[nodiscard]] Result<> settleLinks(FileSet &present, const FileSet &wanted) const;

private:
    SkillFolder() = default;
    bool isPart(const QFileInfo &entry, const QString &name, const QString &text) const;

    QString m_skillPath;
    QString m_folder;
    bool m_isLoose = false;
    bool m_isWhole = false;
};

/// The catalog's entry or, for a skill that is not in it, one that stands alone.
CatalogEntry entryFor(const QString &skillPath, const Catalog &catalog);

/// The same without a scan.
CatalogEntry entryFor(const QString &skillPath, const QList<LibrarySource> &sources);

} // namespace sw
