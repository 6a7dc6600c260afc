#include "core/compare/comparisonstore.h"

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
    QJsonArray messages;
    for (const Question &question : comparison.questions)
        messages.append(question.text);
    return compactJson(QJsonObject{{"messages", messages},
                                   {"repeats", comparison.repeats},
                                   {"columns", columns},
                                   {"blind", comparison.isBlind},
                                   {"vote", toJson(comparison.vote)}});
}

/// Without attachments. Its runs have only their ids.
Comparison comparisonFromRow(const QSqlRecord &row)
{
    const QJsonValue body = parseExactJson(row.value("body").toByteArray()).value_or(QJsonValue());
    Comparison comparison{row.value("id").toLongLong(),
                          QDateTime::fromMSecsSinceEpoch(row.value("updated").toLongLong()),
                          {},
                          body["repeats"].toInt(1),
                          {},
                          body["blind"].toBool(),
                          numberIn<int>(body["vote"])};
    for (const QJsonValue message : body["messages"].toArray())
        comparison.questions.append({message.toString()});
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
    if (!found)
        return fail(found.error());
    if (found->isEmpty())
        return fail(Tr::tr("That comparison has been deleted."));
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
    return attachmentsOf(id).map([&](const QList<Attachment> &attachments) {
        if (!attachments.isEmpty())
            comparison.questions.first().attachments = attachments;
        return comparison;
    });
}

Result<QList<Attachment>> ComparisonStore::attachmentsOf(qint64 id) const
{
    return m_database.selectAs<Attachment>(
        "SELECT name, type, data FROM comparison_attachments WHERE comparison_id IS ? ORDER BY id",
        {idOrNull(id)}, [](const QSqlRecord &row) {
            return Attachment{row.value(0).toString(), row.value(1).toString(),
                              row.value(2).toByteArray()};
        });
}

Result<> ComparisonStore::setUnsentAttachments(const QList<Attachment> &attachments)
{
    return m_database.transaction([&] {
        return m_database.execute("DELETE FROM comparison_attachments WHERE comparison_id IS NULL")
            .and_then([&] { return addAttachments(0, attachments); });
    });
}

Result<> ComparisonStore::addAttachments(qint64 id, const QList<Attachment> &attachments)
{
    Result<> done;
    for (auto file = attachments.begin(); done && file != attachments.end(); ++file)
        done = m_database.execute("INSERT INTO comparison_attachments (comparison_id, name, type, "
                                  "data) VALUES (?, ?, ?, ?)",
                                  {idOrNull(id), file->name, file->mimeType, file->data});
    return done;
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
                if (id != 0)
                    return Result<>();
                id = added;
                return addAttachments(id, comparison.questions.value(0).attachments);
            })
            .and_then([&] {
                // A rerun drops the old answer from `body`, but that run must still be deleted with
                // the comparison.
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
