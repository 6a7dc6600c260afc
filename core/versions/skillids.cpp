#include "core/versions/skillids.h"

#include "core/library/catalog.h"
#include "core/library/release.h"
#include "core/library/scan.h"
#include "core/store/database.h"

#include <QDir>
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

bool SkillIds::mayHaveMoved(const QString &skillPath) const
{
    const QString id = skillIdOf(skillPath);
    const auto rows = m_database.select(
        "SELECT skill_path, id FROM skill_ids WHERE skill_path = ? OR id = ?", {skillPath, id});
    return !id.isEmpty() && rows && std::ranges::any_of(*rows, [](const QSqlRecord &row) {
        return skillIdOf(row.value(0).toString()) != row.value(1).toString();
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
    QHash<QString, QString> idsNow; // By path.
    QHash<QString, Sighting> lostById;
    for (const Sighting &sighting : known) {
        if (*idsNow.insert(sighting.path, skillIdOf(sighting.path)) != sighting.id)
            lostById.insert(sighting.id, sighting);
    }

    QList<SkillChange> changes;
    for (const CatalogEntry &entry : catalog.entries()) {
        const SkillInfo &skill = entry.skill;
        if (entry.isBundled())
            continue;
        Sighting now{skill.path,
                     idsNow.contains(skill.path) ? idsNow[skill.path] : skillIdOf(skill.path),
                     skill.name};
        if (now.id.isEmpty())
            continue;
        Sighting before = lostById.take(now.id);
        if (before.path.isEmpty() && known.value(skill.path).id == now.id)
            before = known[skill.path];
        else if (!before.path.isEmpty() && before.name.isEmpty())
            before.name = QFileInfo(before.path).dir().dirName(); // The best guess at it.
        // A file that is broken for a moment goes by its folder's name.
        if (skill.firstError() && !before.name.isEmpty())
            now.name = before.name;
        if (now == before)
            continue;
        if (!isUpToDate(entry))
            return {};
        changes.append({before, now});
    }
    return changes;
}

} // namespace sw
