#include "core/eval/suitestore.h"

#include "core/base/json.h"
#include "core/cases/criteria.h"
#include "core/store/database.h"

#include <QJsonArray>

namespace sw {

namespace {

SuiteRow loadSuiteRow(const QJsonValue &json, const EvalStore &store)
{
    SuiteRow row{json["name"].toString(), json["path"].toString(), json["error"].toString(),
                 textsIn(json["remarks"])};
    if (const qint64 id = json["evaluation"].toInteger(); id != 0) {
        const Result<EvalReport> report = store.load(id);
        row.report = report.value_or(EvalReport());
        row.error = report ? row.error : report.error().message;
    }
    if (const qint64 id = json["recheck"].toInteger(); id != 0)
        row.recheck = store.load(id).value_or(EvalReport());
    return row;
}

} // namespace

Result<> saveSuite(const SuiteReport &report, const EvalStore &store)
{
    QJsonArray rows;
    for (const SuiteRow &row : report.rows)
        rows.append(QJsonObject{{"name", row.name},
                                {"path", row.path},
                                {"error", row.error},
                                {"remarks", QJsonArray::fromStringList(row.remarks)},
                                {"evaluation", row.report.id},
                                {"recheck", row.recheck.id}});
    const QJsonObject details{{"started", report.started.toMSecsSinceEpoch()},
                              {"changed_since", report.scope.changedSince},
                              {"has_baseline", report.scope.hasBaseline},
                              {"baseline_commit", report.scope.baselineCommit},
                              {"setup", setupToJson(report.setup)},
                              {"judge", report.judge ? setupToJson(*report.judge) : QJsonValue()},
                              {"repeats", report.options.repeats},
                              {"pairwise", report.options.isPairwise},
                              {"checks_choice", report.options.checksChoice},
                              {"rows", rows}};
    return store.database().execute("REPLACE INTO suite VALUES (1, ?)",
                                    {QString::fromUtf8(compactJson(details))});
}

Result<SuiteReport> loadSuite(const EvalStore &store)
{
    return store.database()
        .select("SELECT details FROM suite")
        .map([&](const QList<QSqlRecord> &found) {
            const QJsonValue json =
                parseJson(found.value(0).value(0).toByteArray()).value_or(QJsonValue());
            SuiteReport report{QDateTime::fromMSecsSinceEpoch(json["started"].toInteger()),
                               {json["changed_since"].toString(), json["has_baseline"].toBool(true),
                                json["baseline_commit"].toString()},
                               setupFromJson(json["setup"].toObject()).value_or(Setup()),
                               {},
                               {.repeats = json["repeats"].toInt(),
                                .isPairwise = json["pairwise"].toBool(),
                                .checksChoice = json["checks_choice"].toBool()}};
            if (json["judge"].isObject())
                report.judge = setupFromJson(json["judge"].toObject()).value_or(Setup());
            for (const QJsonValue row : json["rows"].toArray())
                report.rows.append(loadSuiteRow(row, store));
            report.decide();
            return report;
        });
}

} // namespace sw
