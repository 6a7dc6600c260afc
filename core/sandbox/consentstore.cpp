#include "core/sandbox/consentstore.h"

#include "core/base/json.h"
#include "core/store/database.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace sw {

Consent ConsentStore::of(const QString &skillPath, const QString &digest) const
{
    const QList<QSqlRecord> rows =
        m_database
            .select("SELECT digest, body FROM consents WHERE skill_path = ? AND ? IN ('', digest)"
                    " ORDER BY rowid DESC",
                    {skillPath, digest})
            .value_or(QList<QSqlRecord>());
    if (rows.isEmpty())
        return {};
    const QJsonValue body = QJsonDocument::fromJson(rows.first().value(1).toByteArray()).object();
    return {rows.first().value(0).toString(),
            body["scripts"].toVariant().toStringList(),
            {body["network"].toBool(), body["variables"].toVariant().toStringList(),
             body["folder"].toString(), body["may_change_folder"].toBool()}};
}

Result<> ConsentStore::save(const QString &skillPath, const Consent &consent)
{
    const Permissions &granted = consent.permissions;
    const QJsonObject body{{"scripts", QJsonArray::fromStringList(consent.scripts)},
                           {"network", granted.network},
                           {"variables", QJsonArray::fromStringList(granted.variables)},
                           {"folder", granted.folder},
                           {"may_change_folder", granted.mayChangeFolder}};
    return m_database
        .execute("INSERT OR REPLACE INTO consents VALUES (?, ?, ?)",
                 {skillPath, consent.digest, QString::fromUtf8(compactJson(body))})
        .and_then([&] {
            return m_database.execute(
                "DELETE FROM consents WHERE rowid IN (SELECT rowid FROM consents"
                " WHERE skill_path = ? ORDER BY rowid DESC LIMIT -1 OFFSET 8)",
                {skillPath});
        });
}

Result<> ConsentStore::withdraw(const QString &skillPath)
{
    return m_database.execute("DELETE FROM consents WHERE skill_path = ?", {skillPath});
}

} // namespace sw
