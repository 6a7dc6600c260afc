#include "core/library/catalog.h"

#include "core/base/inputlimits.h"
#include "core/base/tr.h"
#include "core/lint/clients.h"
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
        return kind == Kind::Own ? Tr::tr("My skills") : Tr::tr("Examples");
    const QList<ClientFolder> clients = clientFolders({});
    if (const auto client = std::ranges::find(clients, path, &ClientFolder::path);
        client != clients.end())
        return client->title;
    // Clients all call their folder "skills", so its parent tells them apart.
    const QString name = path.section(u'/', -1);
    return name == "skills" || isSkillFileName(name) ? path.section(u'/', -2) : name;
}

QList<Diagnostic> CatalogEntry::libraryDiagnostics() const
{
    QList<Diagnostic> diagnostics;
    if (!shadowedBy.isEmpty())
        diagnostics.append(
            {Severity::Warning, "shadowed", 1,
             Tr::tr("Shadowed by the skill of the same name at %1.").arg(shadowedBy)});
    if (usesProblem)
        diagnostics.append({Severity::Error, usesProblem->code, 1, usesProblem->message});
    for (const UnmetRequirement &unmet : missing) {
        diagnostics.append({Severity::Warning, "missing-requirement", 1,
                            unmet.command.isEmpty()
                                ? unmet.message
                                : Tr::tr("%1 Run: %2").arg(unmet.message, unmet.command)});
    }
    return diagnostics;
}

bool isFlowFileName(const QString &path)
{
    return path.endsWith(flowSuffix, Qt::CaseInsensitive)
           || path.endsWith(".flow.yml"_L1, Qt::CaseInsensitive);
}

QString flowName(const QString &path)
{
    const QString fileName = path.section(u'/', -1);
    if (!isYamlFileName(fileName))
        return fileName;
    return fileName.section(u'.', 0, isFlowFileName(fileName) ? -3 : -2);
}

Catalog::Catalog(QList<CatalogEntry> entries, QStringList problems, QList<FlowEntry> flows,
                 QList<Release> releases)
    : m_entries(std::move(entries))
    , m_problems(std::move(problems))
    , m_flows(std::move(flows))
    , m_releases(std::move(releases))
{
    static std::atomic<quint64> lastSerial = 0;
    m_serial = ++lastSerial;
    m_hasOwnSkills = !std::ranges::all_of(m_entries, &CatalogEntry::isBundled);
    for (qsizetype i = 0; i < m_entries.size(); ++i) {
        CatalogEntry &entry = m_entries[i];
        QList<qsizetype> &namesakes = m_byName[entry.skill.name];
        entry.shadowedBy =
            namesakes.isEmpty() ? QString() : m_entries[namesakes.first()].skill.path;
        namesakes.append(i);
        m_byPath.insert(entry.skill.path, i);
        const auto index = [i](QList<qsizetype> &indices) {
            if (!indices.endsWith(i))
                indices.append(i);
        };
        for (const QString &tag : std::as_const(entry.skill.tags))
            index(m_byTag[tag.toCaseFolded()]);
        for (const Dependency &used : std::as_const(entry.skill.uses))
            index(m_byUsedName[used.name]);
        entry.usesProblem.reset();
    }
    findOriginsOfReleases();
    checkUses();
}

QList<Release> Catalog::releasesOf(const QString &skillPath) const
{
    // findOriginsOfReleases() follows moves for listed skills only, so match the others by id.
    const QString id =
        m_releases.isEmpty() || entryAt(skillPath) ? QString() : skillIdOf(skillPath);
    QList<Release> releases;
    std::ranges::copy_if(m_releases, std::back_inserter(releases), [&](const Release &release) {
        return release.origin == skillPath || (!id.isEmpty() && release.skillId == id);
    });
    return releases;
}

const Release *Catalog::releaseAt(const QString &path) const
{
    const auto found = std::ranges::find(m_releases, path, &Release::path);
    return found == m_releases.end() ? nullptr : &*found;
}

/// Points each release at its skill's current path: the skill may be listed through a symlink, or
/// have been moved by another program. A matching name is not enough, or an unrelated skill would
/// inherit the releases of a deleted one.
void Catalog::findOriginsOfReleases()
{
    QHash<QString, QString> pathsById; // Filled lazily, once a skill has moved.
    QHash<QString, QString> moves;
    QSet<QString> settled; // Folders of the releases that were matched by id.
    for (Release &release : m_releases) {
        if (release.skillId.isEmpty())
            continue;
        if (skillIdOf(release.origin) != release.skillId) {
            if (pathsById.isEmpty()) {
                for (const CatalogEntry &entry : std::as_const(m_entries))
                    pathsById.insert(skillIdOf(entry.skill.path), entry.skill.path);
            }
            if (!pathsById.contains(release.skillId))
                continue;
            moves.insert(release.origin, pathsById[release.skillId]);
            release.origin = pathsById[release.skillId];
        }
        if (entryAt(release.origin))
            settled.insert(release.folder);
    }
    for (const Release &release : std::as_const(m_releases)) {
        if (entryAt(release.origin) || moves.contains(release.origin))
            continue;
        const QString real = QFileInfo(release.origin).canonicalFilePath();
        const QList<const CatalogEntry *> namesakes = entriesAt(m_byName.value(release.name));
        const auto same = std::ranges::find_if(namesakes, [&](const CatalogEntry *entry) {
            return real.isEmpty() ? entry->skill.description == loadSkill(release.path).description
                                  : QFileInfo(entry->skill.path).canonicalFilePath() == real;
        });
        if (same != namesakes.end())
            moves.insert(release.origin, (*same)->skill.path);
    }
    for (Release &release : m_releases) {
        if (!settled.contains(release.folder))
            release.origin = moves.value(release.origin, release.origin);
    }
}

bool Catalog::leavesOutExamples() const
{
    return !std::ranges::all_of(m_entries, std::bind_front(&Catalog::isInPlay, this));
}

QList<const CatalogEntry *> Catalog::withTag(const QString &tag) const
{
    return entriesAt(m_byTag.value(tag.toCaseFolded()));
}

QList<const CatalogEntry *> Catalog::usersOf(const QString &name) const
{
    return entriesAt(m_byUsedName.value(name));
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
        // A Setup may be untrusted, and must not turn an arbitrary file into a prompt.
        return entryAt(*file) ? *file : locateSkillFile(*file);
    }
    if (const QString path = reference.section(u'@', 0, -2);
        path.contains(u'/') && skillFileAt(path)) {
        return locateSkillFile(path).and_then([&](const QString &file) {
            return bestVersion(path, reference.section(u'@', -1),
                               {{loadSkill(file).version, file}});
        });
    }
    if (reference.contains(u'/'))
        return locateSkillFile(reference);
    for (const CatalogEntry &entry : m_entries) {
        if (!reference.isEmpty() && entry.skill.title == reference)
            return fail(Tr::tr("“%1” is a title. That skill's name is “%2”.")
                            .arg(reference, entry.skill.name),
                        "not-found");
    }
    return locateByName(reference.contains(u'@') ? reference.section(u'@', 0, -2) : reference, {});
}

Result<QString> Catalog::locateByName(const QString &name, const QString &versionRange) const
{
    const QList<qsizetype> namesakes = m_byName.value(name);
    if (namesakes.isEmpty())
        return fail(Tr::tr("The library has no skill named “%1”.").arg(name), "not-found");
    if (versionRange.isEmpty())
        return m_entries[namesakes.first()].skill.path;

    QList<std::pair<QString, QString>> folders;
    for (const CatalogEntry *entry : entriesAt(namesakes))
        folders.append({entry->skill.version, entry->skill.path});
    return bestVersion(name, versionRange, folders);
}

/// `folders` holds the version and path of each working copy. A working copy counts only if its
/// skill has no release, since it may be half edited.
Result<QString> Catalog::bestVersion(const QString &name, const QString &versionRange,
                                     const QList<std::pair<QString, QString>> &folders) const
{
    const Result<VersionRange> range = VersionRange::parse(versionRange);
    if (!range)
        return fail(range.error());
    QList<std::pair<QString, QString>> all;
    for (const auto &[version, path] : folders) {
        const QList<Release> releases = releasesOf(path);
        for (const Release &release : releases)
            all.append({release.version, release.path});
        // If a release of this name and version has lost its origin, this may be that skill, moved
        // to another disk and edited.
        const bool isTaken =
            std::ranges::any_of(m_releases, [&, &stated = version](const Release &release) {
                return release.name == name && release.version == stated
                       && !QFileInfo::exists(release.origin);
            });
        if (releases.isEmpty() && !isTaken)
            all.append({version, path});
    }
    if (all.isEmpty())
        return fail(Tr::tr("“%1” states a version that was released from a folder which is gone. "
                           "Release it as a new version.")
                        .arg(name),
                    "not-found");
    QList<std::pair<QString, QString>> matches = all;
    matches.removeIf([&](const auto &each) { return !range->contains(each.first); });
    if (!matches.isEmpty())
        return std::ranges::max(matches, {},
                                [](const auto &each) { return stableVersion(each.first); })
            .second;

    QStringList versions;
    for (const auto &[version, path] : std::as_const(all))
        versions.append(version.isEmpty() ? Tr::tr("no version") : version);
    versions.removeDuplicates();
    std::ranges::stable_sort(
        versions, {}, [](const QString &version) { return QVersionNumber::fromString(version); });
    return fail(Tr::tr("No version of “%1” matches %2. The library has: %3.")
                    .arg(name, versionRange, versions.join(", ")),
                "not-found");
}

QString Catalog::referenceToFlow(const QString &path) const
{
    const auto winner = std::ranges::find(
        m_flows, flowName(path), [](const FlowEntry &flow) { return flowName(flow.path); });
    return winner != m_flows.end() && winner->path == path ? flowName(path) : path;
}

QString Catalog::referenceTo(const QString &path) const
{
    const CatalogEntry *entry = entryAt(path);
    return entry && entry->shadowedBy.isEmpty() ? entry->skill.name : path;
}

QList<const CatalogEntry *> Catalog::entriesAt(const QList<qsizetype> &indices) const
{
    QList<const CatalogEntry *> entries;
    for (const qsizetype index : indices)
        entries.append(&m_entries[index]);
    return entries;
}

/// Sets each entry's `usesProblem`. Depth first with an explicit stack, since a chain may be as
/// long as the library.
void Catalog::checkUses()
{
    enum class State { Waiting, Open, Done };
    struct Step
    {
        qsizetype index = 0;
        qsizetype next = 0;
    };
    QList<State> states(m_entries.size(), State::Waiting);
    QList<Step> open;
    const auto cycleTo = [&](qsizetype index) {
        QStringList names = {m_entries[index].skill.name};
        for (auto step = open.crbegin(); names.size() <= limits::nestingLevels; ++step) {
            names.prepend(m_entries[step->index].skill.name);
            if (step->index == index)
                break;
        }
        return cycleError(names);
    };

    for (qsizetype first = 0; first < m_entries.size(); ++first) {
        if (states[first] == State::Waiting)
            open.append(Step{first});
        while (!open.isEmpty()) {
            Step &step = open.last();
            CatalogEntry &entry = m_entries[step.index];
            const bool isDone = entry.usesProblem || step.next == entry.skill.uses.size();
            states[step.index] = isDone ? State::Done : State::Open;
            if (isDone) {
                open.removeLast();
                continue;
            }
            const Dependency &used = entry.skill.uses.at(step.next);
            const Result<QString> path = locateByName(used.name, used.versionRange);
            const qsizetype index = path ? m_byPath.value(*path, -1) : -1;
            if (path && index < 0) { // A release, which is checked when it is run.
                ++step.next;
                continue;
            }
            if (path && states[index] == State::Waiting) {
                open.append(Step{index});
                continue;
            }
            ++step.next;
            if (!path && !(used.optional && path.error().code == "not-found"))
                entry.usesProblem = {
                    Tr::tr("It uses a skill that cannot be loaded. %1").arg(path.error().message),
                    "uses-missing"};
            else if (path && states[index] == State::Open)
                entry.usesProblem = cycleTo(index);
            else if (path && m_entries[index].skill.firstError())
                entry.usesProblem = {Tr::tr("It uses “%1”, which is broken.").arg(used.name),
                                     "uses-missing"};
            else if (path && m_entries[index].usesProblem)
                entry.usesProblem = m_entries[index].usesProblem;
        }
    }
}

Result<QString> locateSkillFile(const QString &path)
{
    const std::optional<QString> file = path.isEmpty() ? std::nullopt : skillFileAt(path);
    if (!file)
        return fail(Tr::tr("There is no skill at %1.").arg(path), "not-found");
    if (!isSkillFile(*file))
        return fail(Tr::tr("%1 is not a skill: it is no SKILL.md, and has no name with a "
                           "description or instructions.")
                        .arg(*file));
    return *file;
}

Error cycleError(const QStringList &names)
{
    return {Tr::tr("These skills use each other in a circle: %1.").arg(names.join(" → ")),
            "uses-cycle"};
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
