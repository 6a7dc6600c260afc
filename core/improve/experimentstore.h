#pragma once

#include "core/base/result.h"

#include <QJsonObject>

namespace sw {

class Database;

/// The table `experiments`: for each skill, the steps of an unfinished experiment of each kind, its
/// last coverage, and the cases that Improve has learned from.
class ExperimentStore final
{
public:
    explicit ExperimentStore(Database &database)
        : m_database(database)
    {
    }

    /// Empty if there is none.
    QJsonObject load(const QString &skillPath, const QString &kind) const;
    [[nodiscard]] Result<> save(const QString &skillPath, const QString &kind,
                                const QJsonObject &data) const;
    [[nodiscard]] Result<> followSkill(const QString &oldPath, const QString &newPath) const;

private:
    Database &m_database;
};

} // namespace sw
