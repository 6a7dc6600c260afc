#include "core/improve/experimentstore.h"

#include "core/base/json.h"
#include "core/store/database.h"

namespace sw {

QJsonObject ExperimentStore::load(const QString &skillPath, const QString &kind) const
{
    return m_database
        .select("SELECT data FROM experiments WHERE skill_path = ? AND kind = ?", {skillPath, kind})
        .and_then([](const QList<QSqlRecord> &rows) {
            return parseJson(rows.isEmpty() ? "{}" : rows.first().value(0).toByteArray());
        })
        .value_or(QJsonValue())
        .toObject();
}

Result<> ExperimentStore::save(const QString &skillPath, const QString &kind,
                               const QJsonObject &data) const
{
    return m_database.execute("REPLACE INTO experiments VALUES (?, ?, ?)",
                              {skillPath, kind, QString::fromUtf8(compactJson(data))});
}

Result<> ExperimentStore::followSkill(const QString &oldPath, const QString &newPath) const
{
    return m_database.execute(
        "UPDATE OR REPLACE experiments SET skill_path = ? WHERE skill_path = ?",
        {newPath, oldPath});
}

} // namespace sw
