#include "core/eval/triggerstore.h"

#include "core/base/json.h"
#include "core/eval/triggertest.h"
#include "core/store/database.h"

namespace sw {

Result<> TriggerStore::save(TriggerTest &test)
{

    const TriggerReport &report = test.report();
    const std::optional<double> accuracy = report.tally().rate();
    if (!accuracy || report.tally().pending > 0)
        return {};
    const QString path =
        test.plan().tested.value_or(RouteDocument{.skill = {{wholeLibrary}}}).skill.path;
    const auto replaceLatest = [&] {
        return latest(path)
            .and_then([this](const TriggerReport &old) {
                return RunStore(m_database).remove(old.runIds());
            })
            .and_then([&] {
                return m_database.execute(
                    "UPDATE trigger_tests SET body = NULL WHERE skill_path = ?", {path});
            })
            .and_then([&] {
                return m_database.execute(
                    "INSERT INTO trigger_tests (skill_path, started, accuracy, body)"
                    " VALUES (?, ?, ?, ?)",
                    {path, report.started.toMSecsSinceEpoch(),
                     report.model.isEmpty() ? QVariant() : *accuracy,
                     QString::fromUtf8(compactJson(triggerReportToJson(report)))});
            });
    };
    return m_database.transaction(replaceLatest).map([&] { test.keepRuns(); });
}

Result<TriggerReport> TriggerStore::latest(const QString &skillPath) const
{
    return m_database
        .select("SELECT body FROM trigger_tests WHERE skill_path = ? ORDER BY id DESC LIMIT 1",
                {skillPath})
        .map([](const QList<QSqlRecord> &rows) {
            return triggerReportFromJson(
                parseJson(rows.value(0).value(0).toByteArray()).value_or(QJsonValue()));
        });
}

Result<QMap<QDateTime, double>> TriggerStore::accuracies(const QString &skillPath) const
{
    QMap<QDateTime, double> byStart;
    const auto add = [&](const QSqlRecord &row) {
        byStart.insert(QDateTime::fromMSecsSinceEpoch(row.value(0).toLongLong()),
                       row.value(1).toDouble());
    };
    return m_database
        .forEach("SELECT started, accuracy FROM trigger_tests"
                 " WHERE skill_path = ? AND accuracy NOT NULL",
                 {skillPath}, add)
        .map([&] { return byStart; });
}

Result<> TriggerStore::followSkill(const QString &oldPath, const QString &newPath)
{
    return m_database.execute("UPDATE trigger_tests SET skill_path = ? WHERE skill_path = ?",
                              {newPath, oldPath});
}

} // namespace sw
