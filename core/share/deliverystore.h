#pragma once

#include "core/share/delivery.h"

namespace sw {

class Database;

/// The table `deliveries`.
class DeliveryStore final
{
public:
    explicit DeliveryStore(Database &database)
        : m_database(database)
    {
    }

    /// The deliveries of one skill, or of all skills if `skillPath` is empty.
    Result<QList<Delivery>> list(const QString &skillPath = {}) const;
    /// Whether a client's folder of skills holds nothing but deliveries.
    bool accountForAllIn(const QString &folder) const;

    [[nodiscard]] Result<> save(const Delivery &delivery);
    [[nodiscard]] Result<> forget(const QString &folder);
    [[nodiscard]] Result<> followSkill(const QString &oldPath, const QString &newPath);

private:
    Database &m_database;
};

} // namespace sw
