#include "core/eval/comparisonstore.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/store/database.h"

#include <QJsonArray>

namespace sw {
namespace {

QString bodyOf(const Comparison &comparison)
{
    QJsonArray columns;
    for (const ComparedSetup &column : comparison.columns) {
        QJsonArray threads;
        for (const QList<Run> &thread : column.threads) {
            QJsonArray ids;
            for (const Run &run : thread)
                ids.append(run.id);
            threads.append(ids);
        }
        columns.append(QJsonObject{{"id", column.id},
                                   {"setup", setupToJson(column.setup)},
                                   {"title", column.label.title},
                                   {"details", QJsonArray::fromStringList(column.label.details)},
                                   {"runs", threads},
                                   {"error", column.error}});
    }
    return compactJson(QJsonObject{{"messages", QJsonArray::fromStringList(comparison.messages)},
                                   {"repeats", comparison.repeats},
                                   {"columns", columns},
                                   {"blind", comparison.isBlind},
                                   {"vote", toJson(comparison.vote)}});
}

/// Its runs have only their ids.
Comparison comparisonFromRow(const QSqlRecord &row)
{
    const QJsonValue body = parseJson(row.value("body").toByteArray()).value_or(QJsonValue());
    Comparison comparison{row.value("id").toLongLong(),
                          QDateTime::fromMSecsSinceEpoch(row.value("updated").toLongLong()),
                          body["messages"].toVariant().toStringList(),
                          body["repeats"].toInt(1),
                          {},
                          body["blind"].toBool(),
                          numberIn<int>(body["vote"])};
    for (const QJsonValue json : body["columns"].toArray()) {
        ComparedSetup column{json["id"].toInt(),
                             setupFromJson(json["setup"].toObject()).value_or(Setup()),
                             {json["title"].toString(), json["details"].toVariant().toStringList()},
                             {},
                             json["error"].toString()};
        for (const QJsonValue ids : json["runs"].toArray()) {
            QList<Run> &thread = column.threads.emplace_back();
            for (const QJsonValue id : ids.toArray())
                thread.append(Run{.id = id.toInteger()});
        }
        comparison.columns.append(column);
    }
    return comparison;
}

} // namespace

Result<QList<Comparison>> ComparisonStore::list() const
{
    return m_database.selectAs<Comparison>(
        "SELECT * FROM comparisons ORDER BY updated DESC, id DESC", {}, comparisonFromRow);
}

Result<Comparison> ComparisonStore::load(qint64 id) const
{
    const auto found = m_database.selectAs<Comparison>("SELECT * FROM comparisons WHERE id = ?",
                                                       {id}, comparisonFromRow);
    if (!found || found->isEmpty())
        return found ? fail(Tr::tr("That comparison has been deleted.")) : fail(found.error());
    Comparison comparison = found->first();
    for (ComparedSetup &column : comparison.columns) {
        for (QList<Run> &thread : column.threads) {
            for (Run &run : thread) {
                const Result<Run> stored = RunStore(m_database).load(run.id);
                if (!stored)
                    return fail(stored.error());
                run = *stored;
            }
        }
    }
    return comparison;
}

Result<> ComparisonStore::save(Comparison &comparison)
{
    comparison.updated = QDateTime::currentDateTime();
    qint64 id = comparison.id;
    const auto write = [&] {
        return m_database
            .insert("INSERT INTO comparisons VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE SET "
                    "updated = excluded.updated, body = excluded.body",
                    {idOrNull(id), comparison.updated.toMSecsSinceEpoch(), bodyOf(comparison)})
            .and_then([&](qint64 added) {
                id = id == 0 ? added : id;
                // An answer that is run again leaves the body, and must still go when this is
                // deleted.
                return m_database.execute(
                    "INSERT OR IGNORE INTO comparison_runs"
                    " SELECT comparisons.id, atom FROM comparisons, json_tree(body, '$.columns')"
                    " WHERE comparisons.id = ? AND fullkey GLOB '*.runs[[]*' AND atom NOT NULL",
                    {id});
            });
    };
    return m_database.transaction(write).map([&] { comparison.id = id; });
}

Result<> ComparisonStore::saveVote(Comparison &comparison)
{
    const bool isContest =
        std::ranges::count_if(comparison.columns, &ComparedSetup::canBeVotedOn) > 1;
    const auto count = [&] {
        Result<> done =
            m_database.execute("DELETE FROM votes WHERE comparison_id = ?", {comparison.id});
        for (const ComparedSetup &column : std::as_const(comparison.columns)) {
            if (done && isContest && column.canBeVotedOn()) {
                done = m_database.execute(
                    "INSERT INTO votes VALUES (?, ?, ?)"
                    " ON CONFLICT DO UPDATE SET won = max(won, excluded.won)",
                    {column.voteKey(), comparison.id, comparison.vote == column.id});
            }
        }
        return done;
    };
    return save(comparison).and_then([&] { return m_database.transaction(count); });
}

Result<VoteTally> ComparisonStore::tally(const ComparedSetup &column) const
{
    return m_database
        .select("SELECT total(won), count(*) FROM votes WHERE setup_key = ?", {column.voteKey()})
        .map([](const QList<QSqlRecord> &rows) {
            return VoteTally{rows.first().value(0).toLongLong(),
                             rows.first().value(1).toLongLong()};
        });
}

Result<> ComparisonStore::remove(qint64 id)
{
    return m_database.transaction([&] {
        return RunStore(m_database)
            .removeAll("SELECT run_id FROM comparison_runs WHERE comparison_id = ? EXCEPT "
                       "SELECT run_id FROM comparison_runs WHERE comparison_id != ?",
                       {id, id})
            .and_then(
                [&] { return m_database.execute("DELETE FROM comparisons WHERE id = ?", {id}); });
    });
}

} // namespace sw
