#include "core/library/catalog.h"

#include "core/base/tr.h"
#include "core/skill/skillreader.h"
#include "core/skill/versionrange.h"

#include <QDir>

namespace sw {
namespace {

std::optional<QString> skillFileAt(const QString &path)
{
    const QFileInfo info(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    if (info.isFile())
        return info.filePath();
    // The filter ignores case.
    const QFileInfoList files = QDir(info.filePath()).entryInfoList({"SKILL.md"}, QDir::Files);
    return files.isEmpty() ? std::nullopt : std::optional(files.first().filePath());
}

} // namespace

QString LibrarySource::label() const
{
    if (kind != Kind::Added)
        return kind == Kind::Own ? Tr::tr("My skills") : Tr::tr("Bundled");
    // Clients all call their folder "skills", so its parent tells them apart.
    const QString name = path.section(u'/', -1);
    return name == "skills" || isSkillFileName(name) ? path.section(u'/', -2) : name;
}

Catalog::Catalog(QList<CatalogEntry> entries, QStringList problems)
    : m_entries(std::move(entries))
    , m_problems(std::move(problems))
{
    for (qsizetype i = 0; i < m_entries.size(); ++i) {
        CatalogEntry &entry = m_entries[i];
        QList<qsizetype> &namesakes = m_byName[entry.skill.name];
        entry.shadowedBy =
            namesakes.isEmpty() ? QString() : m_entries[namesakes.first()].skill.path;
        namesakes.append(i);
        m_byPath.insert(entry.skill.path, i);
    }
}

const CatalogEntry *Catalog::entryAt(const QString &path) const
{
    const qsizetype index = m_byPath.value(path, -1);
    return index < 0 ? nullptr : &m_entries[index];
}

QString Catalog::listedPath(const QString &path) const
{
    const QString real = QFileInfo(path).canonicalFilePath();
    if (entryAt(path) || real.isEmpty())
        return path;
    const auto found = std::ranges::find(m_entries, real, [](const CatalogEntry &entry) {
        return QFileInfo(entry.skill.path).canonicalFilePath();
    });
    return found == m_entries.end() ? path : found->skill.path;
}

Result<QString> Catalog::locate(const QString &reference) const
{
    // Real names hold "/" and "@" too, so the whole reference is tried as a name first.
    if (m_byName.contains(reference))
        return locateByName(reference, {});
    if (const QString name = reference.section(u'@', 0, -2); m_byName.contains(name))
        return locateByName(name, reference.section(u'@', -1));
    if (const std::optional<QString> file =
            reference.isEmpty() ? std::nullopt : skillFileAt(reference)) {
        // A Setup may come from a stranger, and must not make a prompt of any file that it likes.
        if (!entryAt(*file) && !isSkillFile(*file))
            return fail(Tr::tr("%1 is not a skill: it is no SKILL.md, and has no name with a "
                               "description or instructions.")
                            .arg(*file));
        return *file;
    }
    if (reference.contains(u'/'))
        return fail(Tr::tr("There is no skill at %1.").arg(reference), "not-found");
    for (const CatalogEntry &entry : m_entries) {
        if (!reference.isEmpty() && entry.skill.title == reference)
            return fail(Tr::tr("“%1” is a title. That skill's name is “%2”.")
                            .arg(reference, entry.skill.name),
                        "not-found");
    }
    return locateByName(reference, {});
}

Result<QString> Catalog::locateByName(const QString &name, const QString &versionRange) const
{
    const QList<qsizetype> namesakes = m_byName.value(name);
    if (namesakes.isEmpty())
        return fail(Tr::tr("The library has no skill named “%1”.").arg(name), "not-found");
    if (versionRange.isEmpty())
        return m_entries[namesakes.first()].skill.path;

    const Result<VersionRange> range = VersionRange::parse(versionRange);
    if (!range)
        return fail(range.error());
    const SkillInfo *best = nullptr;
    QStringList versions;
    for (const qsizetype index : namesakes) {
        const SkillInfo &skill = m_entries[index].skill;
        versions.append(skill.version.isEmpty() ? Tr::tr("no version") : skill.version);
        if (range->contains(skill.version)
            && (!best || stableVersion(skill.version) > stableVersion(best->version))) {
            best = &skill;
        }
    }
    if (best)
        return best->path;
    return fail(Tr::tr("No version of “%1” matches %2. The library has: %3.")
                    .arg(name, versionRange, versions.join(", ")),
                "not-found");
}

QString Catalog::referenceTo(const QString &path) const
{
    const CatalogEntry *entry = entryAt(path);
    return entry && entry->shadowedBy.isEmpty() ? entry->skill.name : path;
}

bool matchesSearch(const SkillInfo &skill, const QString &query)
{
    return std::ranges::all_of(query.simplified().split(u' '), [&](const QString &word) {
        const auto has = [&](const QString &text) {
            return text.contains(word, Qt::CaseInsensitive);
        };
        return has(skill.name) || has(skill.title) || has(skill.description)
               || std::ranges::any_of(skill.tags, has);
    });
}

} // namespace sw
