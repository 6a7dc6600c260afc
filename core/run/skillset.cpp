#include "core/run/skillset.h"

#include "core/base/inputlimits.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/library/readablefiles.h"
#include "core/skill/skillreader.h"
#include "core/skill/versionrange.h"
#include "core/versions/commitreader.h"

#include <QSet>

namespace sw {
namespace {

/// A skill that is missing or broken cannot say what it declares.
QStringList undeclaredNames(const Result<ResolvedSkill> &loaded)
{
    if (!loaded || loaded->skill.firstError())
        return {};
    QStringList names = loaded->choice.values.keys() + loaded->choice.fromMessage;
    names.removeIf([&](const QString &name) { return loaded->skill.parameter(name) != nullptr; });
    return names;
}

/// Walks `uses` depth first.
class DependencyResolver final
{
public:
    DependencyResolver(const SkillSet &skills, const QList<ResolvedSkill> &chosen)
        : m_skills(skills)
        , m_chosen(chosen)
    {
    }

    QList<ResolvedSkill> ordered;

    Result<> add(const ResolvedSkill &resolved)
    {
        const Skill &skill = resolved.skill;
        if (m_added.contains(skill.path))
            return {};
        if (const Diagnostic *error = skill.firstError()) {
            return fail(
                Tr::tr("The skill “%1” is broken. %2, line %3: %4")
                    .arg(skill.name, skill.path, QString::number(error->line), error->message));
        }
        if (const qsizetype start = m_openPaths.indexOf(skill.path); start >= 0) {
            return fail(cycleError(m_openNames.sliced(start) << skill.name));
        }
        if (m_openPaths.size() == limits::nestingLevels) {
            return fail(Tr::tr("The skills that “%1” uses are nested deeper than the limit of %2.")
                            .arg(m_openNames.first(), QString::number(limits::nestingLevels)));
        }

        m_openPaths.append(skill.path);
        m_openNames.append(skill.name);
        for (const Dependency &dependency : skill.uses) {
            if (const Result<> added = addDependency(resolved, dependency); !added)
                return added;
        }
        m_openPaths.removeLast();
        m_openNames.removeLast();
        m_added.insert(skill.path);
        ordered.append(resolved);
        return {};
    }

private:
    /// A skill from a commit uses the others as they were in that commit.
    Result<QString> locate(const Skill &dependent, const Dependency &dependency) const
    {
        const Catalog &catalog = m_skills.catalog;
        const Result<QString> path = catalog.locateByName(dependency.name, dependency.versionRange);
        if (path && catalog.releaseAt(*path))
            return path;
        const QString then = versionBeside(
            dependent.path, catalog.locateByName(dependency.name, {}).value_or(QString()));
        return then.isEmpty() ? path : then;
    }

    Result<> addDependency(const ResolvedSkill &dependent, const Dependency &dependency)
    {
        // Prefer the Setup's own choice of that name, which keeps the values given there.
        const Result<VersionRange> range = VersionRange::parse(dependency.versionRange);
        const auto chosen = std::ranges::find_if(m_chosen, [&](const ResolvedSkill &other) {
            return other.skill.name == dependency.name && range
                   && range->contains(other.skill.version);
        });
        if (chosen != m_chosen.end())
            return add(*chosen);

        const Result<QString> path = locate(dependent.skill, dependency);
        if (!path && dependency.optional && path.error().code == "not-found")
            return {};
        if (!path) {
            return fail(Tr::tr("“%1” uses another skill that cannot be loaded. %2")
                            .arg(dependent.skill.name, path.error().message));
        }
        if (m_added.contains(*path))
            return {};
        return m_skills.load({*path, dependent.choice.usesDraft})
            .and_then([this](const ResolvedSkill &used) { return add(used); });
    }

    const SkillSet &m_skills;
    const QList<ResolvedSkill> &m_chosen;
    QSet<QString> m_added;
    QStringList m_openPaths;
    QStringList m_openNames;
};

} // namespace

QStringList deprecationsAmong(const QList<ResolvedSkill> &skills)
{
    QStringList warnings;
    for (const auto &[skill, choice, isDraft, isMounted] : skills) {
        // `deprecated: true` gives no reason.
        const QString reason = skill.deprecated == "true"
                                   ? QString()
                                   : firstCodePoints(skill.deprecated.simplified(), 300);
        if (!skill.deprecated.isEmpty())
            warnings.append(Tr::tr("%1 is deprecated. %2")
                                .arg((skill.name + u' ' + skill.version).trimmed(), reason)
                                .trimmed());
    }
    return warnings;
}

Result<ResolvedSkill> SkillSet::load(const SkillChoice &choice) const
{
    // A draft outlives its file.
    const Result<QString> path =
        drafts.contains(choice.reference) ? choice.reference : catalog.locate(choice.reference);
    return path.map([&](const QString &found) {
        const bool isDraft = choice.usesDraft && drafts.contains(found);
        const QHash<QString, Skill> &held = isDraft ? drafts : frozen;
        ResolvedSkill loaded{held.contains(found) ? held.value(found) : loadSkill(found), choice,
                             isDraft, mountsSkills};
        if (const Release *release = catalog.releaseAt(found)) {
            loaded.skill.version = release->version;
            if (!release->deprecated.isEmpty())
                loaded.skill.deprecated = release->deprecated;
        }
        return loaded;
    });
}

Result<ResolvedSkill> SkillSet::peek(const SkillChoice &choice) const
{
    const CatalogEntry *entry =
        catalog.entryAt(catalog.locate(choice.reference).value_or(QString()));
    if (!entry || (choice.usesDraft && drafts.contains(entry->skill.path)))
        return load(choice);
    return ResolvedSkill{{entry->skill}, choice};
}

Result<QList<ResolvedSkill>> SkillSet::resolve(const Setup &setup) const
{
    QList<ResolvedSkill> chosen;
    for (const SkillChoice &choice : setup.skills) {
        if (!choice.isEnabled)
            continue;
        const Result<ResolvedSkill> loaded = load(choice);
        if (!loaded)
            return fail(loaded.error());
        chosen.append(*loaded);
    }
    DependencyResolver resolver(*this, chosen);
    for (const ResolvedSkill &skill : std::as_const(chosen)) {
        if (const Result<> added = resolver.add(skill); !added)
            return fail(added.error());
    }
    return resolver.ordered;
}

Skill SkillSet::loadOrEmpty(const SkillChoice &choice) const
{
    Result<ResolvedSkill> loaded = load(choice);
    return loaded ? std::move(loaded->skill) : Skill();
}

Skill SkillSet::peekOrEmpty(const SkillChoice &choice) const
{
    return peek(choice).value_or(ResolvedSkill()).skill;
}

QList<ResolvedSkill> SkillSet::resolveOrEmpty(const Setup &setup) const
{
    return resolve(setup).value_or(QList<ResolvedSkill>());
}

QStringList SkillSet::filesOf(const ResolvedSkill &resolved) const
{
    const auto held = frozenFiles.constFind(resolved.skill.path);
    return resolved.isDraft || held == frozenFiles.cend() ? readableFiles(resolved.skill) : *held;
}

bool SkillSet::hasScripts(const Setup &setup) const
{
    return std::ranges::any_of(resolveOrEmpty(setup), [this](const ResolvedSkill &each) {
        return !scriptsAmong(filesOf(each)).isEmpty();
    });
}

void SkillSet::freeze(const Setup &setup)
{
    for (const ResolvedSkill &each : resolveOrEmpty(setup)) {
        if (each.isDraft)
            continue;
        frozenFiles.insert(each.skill.path, filesOf(each));
        frozen.insert(each.skill.path, each.skill);
    }
}

Setup SkillSet::withoutStaleValues(Setup setup) const
{
    for (SkillChoice &choice : setup.skills) {
        for (const QString &name : undeclaredNames(load(choice))) {
            choice.values.remove(name);
            choice.fromMessage.removeAll(name);
        }
    }
    return setup;
}

Result<> SkillSet::checkValueNames(const Setup &setup) const
{
    for (const SkillChoice &choice : setup.skills) {
        if (const QStringList names = undeclaredNames(load(choice)); !names.isEmpty())
            return fail(Tr::tr("“%1” has no parameter “%2”.").arg(choice.reference, names.first()));
    }
    return {};
}

} // namespace sw
