#include "core/run/runstore.h"

#include "core/base/digest.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/run/eventrow.h"
#include "core/store/database.h"

#include <QJsonDocument>

namespace sw {
namespace {

/// The events have the skills too. This column is for queries, such as for a revision's uses.
QString skillsToColumn(const Run &run)
{
    QJsonArray json;
    for (const UsedSkill &skill : run.skills())
        json.append(skillToJson(skill));
    return QString::fromUtf8(compactJson(json));
}

QString detailsToColumn(const Run &run)
{
    return QString::fromUtf8(
        compactJson(QJsonObject{{"tokens", tokensToJson(run.usage)},
                                {"verdict", verdictNames().at(int(run.output.verdict))},
                                {"verdict_details", QJsonArray::fromStringList(run.output.details)},
                                {"omitted_turns", run.prompt.omittedTurns},
                                {"prompt_tokens", run.prompt.tokens},
                                {"saved_tokens", run.prompt.savedTokens},
                                {"listed", QJsonArray::fromStringList(run.routing.listed)},
                                {"chosen", QJsonArray::fromStringList(run.routing.chosen)},
                                {"nearest", QJsonArray::fromStringList(run.routing.nearest)},
                                {"lacks_skill", run.routing.lacksSkill},
                                {"flow_hash", run.definitionHash},
                                {"failed_by_itself", run.failedOnOutput}}));
}

/// How many bytes the two have in common at the start and at the end, in whole characters. Each
/// round of tools repeats all before it, which would otherwise take quadratic room.
std::pair<qsizetype, qsizetype> sharedEnds(const QByteArray &body, const QByteArray &last)
{
    const auto isWithinCharacter = [&](qsizetype index) {
        return index < body.size() && (body[index] & 0xC0) == 0x80;
    };
    qsizetype start = std::ranges::mismatch(body, last).in1 - body.begin();
    while (isWithinCharacter(start))
        --start;
    qsizetype end =
        std::mismatch(body.rbegin(), body.rend() - start, last.rbegin(), last.rend()).first
        - body.rbegin();
    while (isWithinCharacter(body.size() - end))
        --end;
    return {start, end};
}

void readDetails(Run &run, const QVariant &column)
{
    const QJsonValue details = QJsonDocument::fromJson(column.toByteArray()).object();
    const auto words = [&](const char *key) { return details[key].toVariant().toStringList(); };
    if (run.usage && details["tokens"].isObject())
        run.usage = usageFromJson(details["tokens"], run.usage->cost);
    const qsizetype verdict = verdictNames().indexOf(details["verdict"].toString());
    run.output = {OutputCheck::Verdict(std::max<qsizetype>(verdict, 0)), words("verdict_details")};
    run.prompt = {details["omitted_turns"].toInteger(), details["prompt_tokens"].toInteger(),
                  details["saved_tokens"].toInteger()};
    run.routing = {words("listed"), words("chosen"), words("nearest"),
                   details["lacks_skill"].toBool()};
    run.definitionHash = details["flow_hash"].toString();
    run.failedOnOutput = details["failed_by_itself"].toBool();
}

} // namespace

Result<qint64> RunStore::add(const Run &run, qint64 evaluationId, qint64 parentRunId)
{
    return m_database.insert(
        "INSERT INTO runs"
        " (started, setup, provider, model, skills, status, error, details, made_for, step_of)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        {run.started.toMSecsSinceEpoch(), setupToColumn(run.setup), run.provider, run.model,
         skillsToColumn(run), statusName(run.status), run.error, detailsToColumn(run),
         idOrNull(evaluationId), idOrNull(parentRunId)});
}

Result<> RunStore::checkpoint(const Run &run, const QList<RunEvent> &newEvents)
{
    return m_database.transaction([&] {
        for (const RunEvent &event : newEvents) {
            const EventRow row = toRow(event);
            // Selecting from `runs` inserts nothing if another window has deleted this run.
            const Result<> added = m_database.execute(
                "INSERT INTO run_events SELECT id,"
                " coalesce((SELECT max(position) + 1 FROM run_events WHERE run_id = id), 0), ?, ?"
                " FROM runs WHERE id = ?",
                {row.kind, row.data, run.id});
            if (!added)
                return added;
        }
        return m_database.execute(
            "UPDATE runs SET status = ?, error = ?, input_tokens = ?, output_tokens = ?,"
            " first_token_ms = ?, elapsed_ms = ?, cost = ?, skills = ?, details = ?,"
            " work_folder = ? WHERE id = ?",
            {statusName(run.status), run.error, run.usage ? run.usage->inputTokens : QVariant(),
             run.usage ? run.usage->outputTokens : QVariant(),
             run.firstTokenMs ? *run.firstTokenMs : QVariant(), run.elapsedMs,
             run.usage && run.usage->cost ? *run.usage->cost : QVariant(), skillsToColumn(run),
             detailsToColumn(run), run.workFolder.isEmpty() ? QVariant() : run.workFolder, run.id});
    });
}

Result<> RunStore::addRequest(qint64 runId, const SentRequest &request, const QByteArray &lastBody)
{
    // Requests repeat the prompt and the history, so each long string is stored once, by its hash.
    constexpr qsizetype longString = 2048;
    const auto [start, end] = sharedEnds(request.body, lastBody);
    QByteArrayList strings = request.body.sliced(start).chopped(end).split('"');
    QMap<qint64, QByteArray> parts;
    qint64 position = 0;
    for (QByteArray &string : strings) {
        if (string.size() >= longString)
            parts.insert(position, std::exchange(string, {}));
        position += string.size() + 1;
    }
    return m_database.transaction([&] {
        const Result<qint64> id = m_database.insert(
            "INSERT INTO requests (run_id, head, body, shared_start, shared_end)"
            " VALUES (?, ?, ?, ?, ?)",
            {runId, request.head, QString::fromUtf8(strings.join('"')), start, end});
        Result<> done = id.map([](qint64) {});
        for (auto part = parts.cbegin(); done && part != parts.cend(); ++part) {
            const QByteArray hash = sha256Of(*part);
            done = m_database.execute("INSERT OR IGNORE INTO parts VALUES (?, ?)", {hash, *part})
                       .and_then([&] {
                           return m_database.execute("INSERT INTO request_parts VALUES (?, ?, ?)",
                                                     {*id, part.key(), hash});
                       });
        }
        return done;
    });
}

Result<QList<SentRequest>> RunStore::requestsOf(qint64 runId) const
{
    QHash<qint64, QByteArray> lastBodies; // By run.
    const auto reassemble = [&](const QSqlRecord &row) {
        return m_database
            .select("SELECT position, data FROM request_parts JOIN parts USING (hash)"
                    " WHERE request_id = ? ORDER BY position",
                    {row.value("id")})
            .map([&](const QList<QSqlRecord> &parts) {
                const QByteArray rest = row.value("body").toByteArray();
                QByteArray body;
                qint64 done = 0;
                for (const QSqlRecord &part : parts) {
                    const qint64 start = std::exchange(done, part.value(0).toLongLong());
                    body += rest.mid(start, done - start) + part.value(1).toByteArray();
                }
                QByteArray &last = lastBodies[row.value("run_id").toLongLong()];
                last = last.left(row.value("shared_start").toLongLong()) + body + rest.mid(done)
                       + last.right(row.value("shared_end").toLongLong());
                return SentRequest{row.value("head").toString(), last};
            });
    };
    return m_database.selectAs<SentRequest>(
        "SELECT * FROM requests WHERE run_id IN"
        " (SELECT id FROM runs WHERE id = ? OR step_of = ?) ORDER BY id",
        {runId, runId}, reassemble);
}

Result<Run> RunStore::load(qint64 id) const
{
    return m_database
        .selectAs<Run>("SELECT * FROM runs WHERE id = ?", {id},
                       std::bind_front(&RunStore::fromRow, this))
        .and_then([](const QList<Run> &found) -> Result<Run> {
            if (found.isEmpty())
                return fail(Tr::tr("That answer has been deleted."));
            return found.first();
        });
}

Result<QSet<QString>> RunStore::workFolders() const
{
    QSet<QString> names;
    return m_database
        .forEach("SELECT DISTINCT work_folder FROM runs WHERE work_folder NOT NULL", {},
                 [&](const QSqlRecord &row) { names.insert(row.value(0).toString()); })
        .map([&] { return names; });
}

Result<WrittenFile> RunStore::addFile(qint64 runId, const ScriptFile &file)
{
    return m_database
        .insert("INSERT INTO run_files (run_id, data) VALUES (?, ?)", {runId, file.data})
        .map([&](qint64 id) { return WrittenFile{id, file.name, file.data.size()}; });
}

Result<QList<ScriptFile>> RunStore::contentsOf(const QList<WrittenFile> &files) const
{
    QList<ScriptFile> contents;
    for (const WrittenFile &file : files) {
        const auto rows = m_database.select("SELECT data FROM run_files WHERE id = ?", {file.id});
        if (!rows)
            return fail(rows.error());
        if (rows->isEmpty())
            return fail(Tr::tr("%1 was deleted with its answer.").arg(file.name));
        contents.append({file.name, rows->first().value(0).toByteArray()});
    }
    return contents;
}

Result<std::optional<bool>> RunStore::outcomeOf(qint64 id) const
{
    return m_database.select("SELECT worked FROM runs WHERE id = ? AND worked NOT NULL", {id})
        .map([](const QList<QSqlRecord> &rows) {
            return rows.isEmpty() ? std::nullopt : std::optional(rows.first().value(0).toBool());
        });
}

Result<> RunStore::markOutcome(qint64 id, std::optional<bool> worked)
{
    return m_database.execute("UPDATE runs SET worked = ? WHERE id = ?",
                              {worked ? *worked : QVariant(), id});
}

Result<> RunStore::remove(const QList<qint64> &ids)
{
    QJsonArray json;
    std::ranges::copy(ids, std::back_inserter(json));
    return ids.isEmpty() ? Result<>()
                         : removeAll("SELECT value FROM json_each(?)",
                                     {QString::fromUtf8(compactJson(json))});
}

Result<> RunStore::removeAll(const QString &idQuery, const QVariantList &values)
{
    return m_database.execute("DELETE FROM runs WHERE id IN (" + idQuery + u')', values)
        .and_then([this] {
            return m_database.execute(
                "DELETE FROM parts WHERE hash NOT IN (SELECT hash FROM request_parts)");
        });
}

std::optional<Usage> RunStore::usageFromRow(const QSqlRecord &row)
{
    if (row.isNull("input_tokens"))
        return {};
    return Usage{row.value("input_tokens").toLongLong(), row.value("output_tokens").toLongLong(),
                 row.isNull("cost") ? std::nullopt : std::optional(row.value("cost").toDouble())};
}

Result<Run> RunStore::fromRow(const QSqlRecord &row) const
{
    const Result<Setup> setup = setupFromColumn(row.value("setup"));
    if (!setup)
        return fail(setup.error());
    Run run{.id = row.value("id").toLongLong(),
            .started = QDateTime::fromMSecsSinceEpoch(row.value("started").toLongLong()),
            .setup = *setup,
            .provider = row.value("provider").toString(),
            .model = row.value("model").toString(),
            .workFolder = row.value("work_folder").toString(),
            .status = statusNamed(row.value("status").toString()),
            .error = row.value("error").toString(),
            .usage = usageFromRow(row),
            .elapsedMs = row.value("elapsed_ms").toLongLong()};
    readDetails(run, row.value("details"));
    if (!row.isNull("first_token_ms"))
        run.firstTokenMs = row.value("first_token_ms").toLongLong();

    const auto readEvent = [](const QSqlRecord &event) {
        return eventFromRow({event.value(0).toString(), event.value(1).toString()});
    };
    return m_database
        .selectAs<RunEvent>("SELECT kind, data FROM run_events WHERE run_id = ? ORDER BY position",
                            {run.id}, readEvent)
        .map([&](const QList<RunEvent> &events) {
            for (const RunEvent &event : events)
                run.add(event);
            return std::move(run);
        });
}

QString setupToColumn(const Setup &setup)
{
    return QString::fromUtf8(compactJson(setupToJson(setup)));
}

Result<Setup> setupFromColumn(const QVariant &column)
{
    return setupFromJson(parseExactJson(column.toByteArray()).value_or(QJsonValue()).toObject());
}

} // namespace sw
