#pragma once

#include "core/base/result.h"

#include <QHash>

namespace sw {

class Catalog;
class Database;

/// A skill as it was last seen. See skillIdOf().
struct Sighting
{
    QString path;
    QString id;
    QString name; ///< Empty if no scan has seen it yet.

    bool operator==(const Sighting &) const = default;
};

/// The table `skill_ids`.
class SkillIds final
{
public:
    explicit SkillIds(Database &database)
        : m_database(database)
    {
    }

    /// By path.
    Result<QHash<QString, Sighting>> all() const;
    /// Whether the skill that is there now was last seen elsewhere, or another was seen there. Its
    /// records may then be under another path.
    bool mayHaveMoved(const QString &skillPath) const;
    /// Notes the id of the skill that is there now.
    [[nodiscard]] Result<> note(const QString &skillPath);
    [[nodiscard]] Result<> save(const Sighting &sighting);
    [[nodiscard]] Result<> forget(const QString &skillPath);

private:
    Database &m_database;
};

/// A skill that is new, or has another path or name than it had.
struct SkillChange
{
    Sighting before; ///< Empty for a new one.
    Sighting after;
};

/// How the catalog differs from what is `known`. Empty if the disk has changed since that scan, for
/// which another follows. This blocks.
QList<SkillChange> findChanges(const QHash<QString, Sighting> &known, const Catalog &catalog);

} // namespace sw
