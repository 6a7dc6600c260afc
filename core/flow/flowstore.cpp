#include "core/flow/flowstore.h"

#include "core/store/database.h"

namespace sw {

Result<> FlowStore::add(const QString &flowPath, const QString &message, qint64 runId)
{
    return m_database.execute("INSERT INTO flow_runs VALUES (?, ?, ?)", {runId, flowPath, message})
        .and_then([&] {
            return RunStore(m_database)
                .removeAll("SELECT run_id FROM flow_runs WHERE flow_path = ?"
                           " ORDER BY run_id DESC LIMIT -1 OFFSET ?",
                           {flowPath, runsKept});
        });
}

Result<Turn> FlowStore::latestOf(const QString &flowPath) const
{
    const auto read = [this](const QSqlRecord &row) {
        return RunStore(m_database).fromRow(row).map([&](const Run &run) {
            return Turn{{row.value("message").toString()}, run};
        });
    };
    return m_database
        .selectAs<Turn>("SELECT * FROM flow_runs JOIN runs ON id = run_id WHERE flow_path = ?"
                        " ORDER BY run_id DESC LIMIT 1",
                        {flowPath}, read)
        .map([](const QList<Turn> &latest) { return latest.value(0); });
}

Result<> FlowStore::followFlow(const QString &oldPath, const QString &newPath)
{
    return m_database.execute("UPDATE flow_runs SET flow_path = ? WHERE flow_path = ?",
                              {newPath, oldPath});
}

} // namespace sw
