#pragma once

#include "core/library/catalog.h"

namespace sw {

class Database;

/// The table `skill_ids`: where each skill that we know something of was last seen. See
/// skillIdOf().
class SkillIds final
{
public:
    explicit SkillIds(Database &database)
        : m_database(database)
    {
    }

    /// By path.
    QHash<QString, QString> all() const;

    /// Notes the id of the skill that is there now.
    [[nodiscard]] Result<> note(const QString &skillPath);
    [[nodiscard]] Result<> followSkill(const QString &oldPath, const QString &newPath);

private:
    Database &m_database;
};

/// The new paths, by the old, of the `known` skills that another program has moved. This blocks.
QHash<QString, QString> findMoves(const QHash<QString, QString> &known, const Catalog &catalog);

} // namespace sw
