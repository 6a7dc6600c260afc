#include "core/versions/skillids.h"

#include "core/library/catalog.h"
#include "core/library/release.h"
#include "core/store/database.h"

#include <QSqlRecord>

namespace sw {

Result<QHash<QString, Sighting>> SkillIds::all() const
{
    QHash<QString, Sighting> known;
    const auto read = [&](const QSqlRecord &row) {
        const QString path = row.value(0).toString();
        known.insert(path, {path, row.value(1).toString(), row.value(2).toString()});
    };
    return m_database.forEach("SELECT skill_path, id, name FROM skill_ids", {}, read).map([&] {
        return known;
    });
}

Result<> SkillIds::note(const QString &skillPath)
{
    const QString id = skillIdOf(skillPath);
    if (id.isEmpty())
        return {};
    return m_database.execute(
        "INSERT INTO skill_ids (skill_path, id) VALUES (?, ?)"
        " ON CONFLICT DO UPDATE SET id = excluded.id, name = '' WHERE id != excluded.id",
        {skillPath, id});
}

Result<> SkillIds::save(const Sighting &sighting)
{
    return m_database.execute("REPLACE INTO skill_ids VALUES (?, ?, ?)",
                              {sighting.path, sighting.id, sighting.name});
}

Result<> SkillIds::forget(const QString &skillPath)
{
    return m_database.execute("DELETE FROM skill_ids WHERE skill_path = ?", {skillPath});
}

QList<SkillChange> findChanges(const QHash<QString, Sighting> &known, const Catalog &catalog)
{
    QHash<QString, Sighting> knownById;
    for (const Sighting &sighting : known)
        knownById.insert(sighting.id, sighting);

    QList<SkillChange> changes;
    for (const CatalogEntry &entry : catalog.entries()) {
        const SkillInfo &skill = entry.skill;
        Sighting now{skill.path, entry.isBundled() ? QString() : skillIdOf(skill.path), skill.name};
        if (now.id.isEmpty())
            continue;
        Sighting before = known.value(skill.path);
        if (before.id != now.id) {
            before = knownById.take(now.id);
            // Still there, so this is a second path to the same folder.
            if (!before.path.isEmpty() && skillIdOf(before.path) == now.id)
                before = {};
        }
        // A file that is broken for a moment goes by its folder's name.
        if (skill.firstError() && !before.name.isEmpty())
            now.name = before.name;
        if (now != before)
            changes.append({before, now});
    }
    return changes;
}

} // namespace sw
