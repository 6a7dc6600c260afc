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

    QString label() const;
    bool operator==(const LibrarySource &) const = default;
};

struct CatalogEntry
{
    SkillInfo skill;
    LibrarySource source;
    QList<UnmetRequirement> missing;
    size_t fileStamp = 0;             ///< Changes when a file that the entry was read from does.
    QString shadowedBy;               ///< Path of the earlier skill that has this one's name.
    std::optional<Error> usesProblem; ///< Why the skills that it uses cannot be put together.

    /// Whether its name leads to it, and it has all that it needs.
    bool isAvailable() const
    {
        return shadowedBy.isEmpty() && !skill.firstError() && missing.isEmpty() && !usesProblem;
    }

    /// What the library knows of the skill and its file cannot tell.
    QList<Diagnostic> standing() const;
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

    /// Higher for a catalog that was made later.
    quint64 serial() const { return m_serial; }

    /// What kept the scan from seeing everything.
    const QStringList &problems() const { return m_problems; }

    const CatalogEntry *entryAt(const QString &path) const;

    /// Tags match in any case.
    QList<const CatalogEntry *> withTag(const QString &tag) const;

    /// The skills that have `name` among their `uses`.
    QList<const CatalogEntry *> usersOf(const QString &name) const;

    /// The path under which the file is listed, which through links may be another; else `path`.
    QString listedPath(const QString &path) const;

    /// The file that a reference means. It is a name, `name@range`, or the path of a skill's file
    /// or folder, which need not be in the catalog. Error code for an unknown name: "not-found".
    Result<QString> locate(const QString &reference) const;

    /// As locate(), for a name that a skill gives. It never leads outside the catalog and its
    /// releases.
    Result<QString> locateByName(const QString &name, const QString &versionRange) const;

    /// The name of the skill at `path` if that leads to it, else the path.
    QString referenceTo(const QString &path) const;
    QString referenceToFlow(const QString &path) const;

private:
    QList<const CatalogEntry *> entriesAt(const QList<qsizetype> &indices) const;
    Result<QString> bestVersion(const QString &name, const QString &versionRange,
                                const QList<std::pair<QString, QString>> &folders) const;
    void findOriginsOfReleases();
    void checkUses();

    quint64 m_serial = 0;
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

/// For skills that use each other. `names` ends as it begins.
Error circleError(const QStringList &names);

/// Whether every word of `query` occurs in the skill's name, title, description or tags.
bool matchesSearch(const SkillInfo &skill, const QString &query);

} // namespace sw
