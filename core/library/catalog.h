#pragma once

#include "core/skill/skill.h"

#include <QHash>

namespace sw {

/// A place that the library reads: a folder, or a single file that was opened by itself.
struct LibrarySource
{
    enum class Kind { Own, Added, Bundled };

    QString path;
    Kind kind = Kind::Added;

    QString label() const;
    bool operator==(const LibrarySource &) const = default;
};

struct CatalogEntry
{
    SkillInfo skill;
    LibrarySource source;
    QString shadowedBy; ///< Path of the earlier skill that has this one's name.

    /// Whether its name leads to it and it can run.
    bool isAvailable() const { return shadowedBy.isEmpty() && !skill.firstError(); }
    bool isBundled() const { return source.kind == LibrarySource::Kind::Bundled; }
};

/// Every skill that a scan found, in order of precedence.
class Catalog final
{
public:
    Catalog() = default;
    explicit Catalog(QList<CatalogEntry> entries, QStringList problems = {});

    const QList<CatalogEntry> &entries() const { return m_entries; }

    /// What kept the scan from seeing everything.
    const QStringList &problems() const { return m_problems; }

    const CatalogEntry *entryAt(const QString &path) const;

    /// The path under which the file is listed, which through links may be another; else `path`.
    QString listedPath(const QString &path) const;

    /// The file that a reference means. It is a name, `name@range`, or the path of a skill's file
    /// or folder, which need not be in the catalog. Error code for an unknown name: "not-found".
    Result<QString> locate(const QString &reference) const;

    /// As locate(), for a name that a skill gives. It never leads outside the catalog.
    Result<QString> locateByName(const QString &name, const QString &versionRange) const;

    /// The name of the skill at `path` if that leads to it, else the path.
    QString referenceTo(const QString &path) const;

private:
    QList<CatalogEntry> m_entries;
    QStringList m_problems;
    QHash<QString, qsizetype> m_byPath;
    QHash<QString, QList<qsizetype>> m_byName;
};

/// Whether every word of `query` occurs in the skill's name, title, description or tags.
bool matchesSearch(const SkillInfo &skill, const QString &query);

} // namespace sw
