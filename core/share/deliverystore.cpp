#include "core/share/deliverystore.h"

#include "core/base/json.h"
#include "core/store/database.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>

namespace sw {

Result<QList<Delivery>> DeliveryStore::list(const QString &skillPath) const
{
    return m_database.selectAs<Delivery>(
        "SELECT * FROM deliveries WHERE ? IN ('', skill_path) ORDER BY folder", {skillPath},
        [](const QSqlRecord &row) {
            const QJsonValue body =
                parseExactJson(row.value("body").toByteArray()).value_or(QJsonValue());
            const QString folder = row.value("folder").toString();
            return Delivery{row.value("skill_path").toString(),
                            body["client"].toString(),
                            QFileInfo(folder).path(),
                            body["values"].toObject(),
                            body["link"].toBool(),
                            body["client_keys"].toBool(),
                            body["range"].toString(),
                            folder,
                            body["digest"].toString(),
                            body["included"].toVariant().toStringList()};
        });
}

bool DeliveryStore::accountForAllIn(const QString &folder) const
{
    const QList<Delivery> deliveries = list().value_or(QList<Delivery>());
    return std::ranges::all_of(
        QDir(folder).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot),
        [&](const QFileInfo &entry) {
            return std::ranges::count(deliveries, entry.filePath(), &Delivery::folder) > 0;
        });
}

Result<> DeliveryStore::save(const Delivery &delivery)
{
    const QJsonObject body{{"client", delivery.clientId},
                           {"values", delivery.values},
                           {"link", delivery.isLink},
                           {"client_keys", delivery.keepsClientKeys},
                           {"range", delivery.range},
                           {"digest", delivery.digest},
                           {"included", QJsonArray::fromStringList(delivery.included)}};
    return m_database.execute(
        "INSERT OR REPLACE INTO deliveries VALUES (?, ?, ?)",
        {delivery.folder, delivery.skillPath, QString::fromUtf8(compactJson(body))});
}

Result<> DeliveryStore::forget(const QString &folder)
{
    return m_database.execute("DELETE FROM deliveries WHERE folder = ?", {folder});
}

Result<> DeliveryStore::followSkill(const QString &oldPath, const QString &newPath)
{
    return m_database.execute("UPDATE deliveries SET skill_path = ? WHERE skill_path = ?",
                              {newPath, oldPath});
}

} // namespace sw
