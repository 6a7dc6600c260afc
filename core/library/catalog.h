#pragma once

#include "core/library/environment.h"
#include "core/library/release.h"
#include "core/skill/skill.h"

#include <QHash>

namespace sw {

/// A place that the library reads: a folder, or a single file that was opened by itself.
struct LibrarySource
{
    enum class Kind { Own, Added, Bundled };

    QString path;
    Kind kind = Kind::Added;
    bool isAskedFor =
        false; ///< For the examples: the user wants them routed beside their own skills.

    QString label() const;
    bool operator==(const LibrarySource &) const = default;
};

/// A skill as the library lists it.
struct CatalogEntry
{
    SkillInfo skill;
    LibrarySource source;
    QList<UnmetRequirement> missing;
    size_t fileStamp = 0;             ///< Changes when the entry's files change.
    QString shadowedBy;               ///< Path of the earlier skill that has this one's name.
    std::optional<Error> usesProblem; ///< Why its `uses` cannot be resolved.

    /// Whether the skill can be run by name: not shadowed, not broken, and lacking nothing.
    bool isAvailable() const
    {
        return shadowedBy.isEmpty() && !skill.firstError() && missing.isEmpty() && !usesProblem;
    }

    /// Diagnostics that depend on the library rather than on the skill's file: shadowing,
    /// unresolved `uses` and unmet requirements.
    QList<Diagnostic> libraryDiagnostics() const;
    bool isBundled() const { return source.kind == LibrarySource::Kind::Bundled; }
};

struct FlowEntry
{
    QString path;
    LibrarySource source;
    size_t fileStamp = 0;

    bool operator==(const FlowEntry &) const = default;
};

inline const QString flowSuffix = QStringLiteral(".flow.yaml");

bool isFlowFileName(const QString &path);
QString flowName(const QString &path);

/// Every skill and flow that a scan found, in order of precedence.
class Catalog final
{
public:
    Catalog() = default;
    explicit Catalog(QList<CatalogEntry> entries, QStringList problems = {},
                     QList<FlowEntry> flows = {}, QList<Release> releases = {});

    const QList<CatalogEntry> &entries() const { return m_entries; }
    const QList<FlowEntry> &flows() const { return m_flows; }
    const QList<Release> &releases() const { return m_releases; }
    QList<Release> releasesOf(const QString &skillPath) const;
    const Release *releaseAt(const QString &path) const;

    /// Increases with each catalog that is built.
    quint64 serial() const { return m_serial; }

    /// Why the scan may be incomplete.
    const QStringList &problems() const { return m_problems; }

    const CatalogEntry *entryAt(const QString &path) const;

    bool hasOwnSkills() const { return m_hasOwnSkills; }
    /// Whether the skill takes part in routing and in a search of files. The bundled ones are
    /// examples, which step back once the user has skills of their own.
    bool isInPlay(const CatalogEntry &entry) const
    {
        return !entry.isBundled() || !m_hasOwnSkills || entry.source.isAskedFor;
    }
    bool leavesOutExamples() const;

    /// Tags match case-insensitively.
    QList<const CatalogEntry *> withTag(const QString &tag) const;

    /// The skills that have `name` among their `uses`.
    QList<const CatalogEntry *> usersOf(const QString &name) const;

    /// The path under which the catalog lists this file, which may differ from `path` through
    /// symlinks. Returns `path` if the file is not listed.
    QString listedPath(const QString &path) const;

    /// Resolves a reference to a skill's file. A reference is a name, `name@range`, or the path of
    /// a skill's file or folder, which need not be in the catalog. Error code for an unknown name:
    /// "not-found".
    Result<QString> locate(const QString &reference) const;

    /// Like locate(), for a name in another skill's `uses`. Never resolves to a file outside the
    /// catalog and its releases.
    Result<QString> locateByName(const QString &name, const QString &versionRange) const;

    /// The skill's name if that resolves to `path`, else `path` itself.
    QString referenceTo(const QString &path) const;
    QString referenceToFlow(const QString &path) const;

private:
    QList<const CatalogEntry *> entriesAt(const QList<qsizetype> &indices) const;
    Result<QString> bestVersion(const QString &name, const QString &versionRange,
                                const QList<std::pair<QString, QString>> &folders) const;
    void findOriginsOfReleases();
    void checkUses();

    quint64 m_serial = 0;
    bool m_hasOwnSkills = false;
    QList<CatalogEntry> m_entries;
    QStringList m_problems;
    QList<FlowEntry> m_flows;
    QList<Release> m_releases;
    QHash<QString, qsizetype> m_byPath;
    QHash<QString, QList<qsizetype>> m_byName;
    QHash<QString, QList<qsizetype>> m_byTag;
    QHash<QString, QList<qsizetype>> m_byUsedName;
};

/// The file at `path`, or the SKILL.md in that folder. Fails for a file that is no skill.
Result<QString> locateSkillFile(const QString &path);

/// The error for a dependency cycle. `names` starts and ends with the same skill.
Error cycleError(const QStringList &names);

/// Whether every word of `query` occurs in the skill's name, title, description or tags.
bool matchesSearch(const SkillInfo &skill, const QString &query);

} // namespace sw
