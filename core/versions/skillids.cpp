#include "core/versions/skillids.h"

#include "core/store/database.h"

#include <QFileInfo>

namespace sw {

QHash<QString, QString> SkillIds::all() const
{
    QHash<QString, QString> ids;
    std::ignore = m_database.forEach( // At worst a move is found the next time.
        "SELECT skill_path, id FROM skill_ids", {}, [&](const QSqlRecord &row) {
            ids.insert(row.value(0).toString(), row.value(1).toString());
        });
    return ids;
}

Result<> SkillIds::note(const QString &skillPath)
{
    const QString id = skillIdOf(skillPath);
    return id.isEmpty() ? Result<>()
                        : m_database.execute("INSERT OR REPLACE INTO skill_ids VALUES (?, ?)",
                                             {skillPath, id});
}

Result<> SkillIds::followSkill(const QString &oldPath, const QString &newPath)
{
    return m_database.execute("DELETE FROM skill_ids WHERE skill_path = ?", {oldPath})
        .and_then([&] { return note(newPath); });
}

QHash<QString, QString> findMoves(const QHash<QString, QString> &known, const Catalog &catalog)
{
    QHash<QString, QString> lost; // Paths by id.
    for (const auto [path, id] : known.asKeyValueRange()) {
        if (skillIdOf(path) != id)
            lost.insert(id, path);
    }
    QHash<QString, QString> moves;
    for (const CatalogEntry &entry : catalog.entries()) {
        if (lost.isEmpty())
            break;
        if (const QString from = lost.take(skillIdOf(entry.skill.path)); !from.isEmpty())
            moves.insert(from, entry.skill.path);
    }
    return moves;
}

} // namespace sw
