#include "core/store/runsintoevents.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/store/database.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QSqlRecord>

namespace sw {

namespace {

/// Converts a run in the old schema to the kind and data of each of its events, in order.
class OldRun final
{
public:
    OldRun(const QSqlRecord &row, const QJsonValue &details)
    {
        addEach("skill", QJsonDocument::fromJson(row.value("skills").toByteArray()).array());
        addText("reasoning", row.value("reasoning").toString());

        const QString text = row.value("text").toString();
        const QString answer = text.mid(details["answer_start"].toInteger());
        addRounds(details["rounds"].toArray(), text.chopped(answer.size()), !answer.isEmpty());
        addText("text", answer);
        addReplay(details["replay"]);

        // A flow's files are those of its steps.
        const QJsonArray steps = details["steps"].toArray();
        addEach(steps.isEmpty() ? "file" : "step",
                steps.isEmpty() ? details["files"].toArray() : steps);
        for (const QJsonValue retry : details["retries"].toArray())
            addText("retry", retry.toString());
        for (const QJsonValue note : details["notes"].toArray())
            addText("note", note.toString());
    }

    QList<std::pair<QString, QString>> events;

private:
    void addText(const char *kind, const QString &text)
    {
        if (!text.isEmpty())
            events.emplace_back(kind, text);
    }

    void addJson(const char *kind, const QJsonValue &json)
    {
        addText(kind, QString::fromUtf8(compactJson(json)));
    }

    void addEach(const char *kind, const QJsonArray &items)
    {
        for (const QJsonValue item : items)
            addJson(kind, item);
    }

    void addReplay(const QJsonValue &replay)
    {
        if (!replay.toObject().isEmpty())
            addJson("replay", replay);
    }

    /// `preamble` is what the user saw of these messages, with blank lines between them.
    void addRounds(const QJsonArray &rounds, QString preamble, bool hasAnswer)
    {
        if (hasAnswer && !rounds.isEmpty() && preamble.endsWith("\n\n"_L1))
            preamble.chop(2);
        QStringList texts;
        for (const QJsonValue round : rounds)
            texts.append(round["text"].toString());
        QStringList shown = texts;
        shown.removeAll(QString());
        // Where the two records differ, keep what the user saw.
        if (shown.join("\n\n") != preamble)
            texts = {preamble};
        addText("text", texts.value(0));

        for (qsizetype i = 0; i < rounds.size(); ++i) {
            addReplay(rounds[i]["replay"]);
            const QJsonArray uses = rounds[i]["uses"].toArray();
            for (const QJsonValue use : uses)
                addJson("tool_call", QJsonObject{{"id", use["id"]},
                                                 {"name", use["name"]},
                                                 {"arguments", use["arguments"]},
                                                 {"by_user", use["by_user"]}});
            for (const QJsonValue use : uses)
                addJson("tool_result", resultOf(use));
            addText("text", texts.value(i + 1));
        }
    }

    static QJsonObject resultOf(const QJsonValue &use)
    {
        static const QHash<QString, QString> topics = {{"activate_skill", "skill"},
                                                       {"search_skills", "search"},
                                                       {"read_skill_file", "file"},
                                                       {"run_skill_script", "script"}};
        QString topic = topics.value(use["name"].toString());
        QString subject = use["subject"].toString();
        if (use["is_error"].toBool() && subject.isEmpty())
            topic.clear();
        else if (topic == "search")
            subject =
                QJsonDocument::fromJson(use["arguments"].toString().toUtf8())["query"].toString();
        return {{"text", use["result"]},
                {"is_error", use["is_error"]},
                {"topic", topic},
                {"subject", subject}};
    }
};

Result<> convertRun(Database &database, const QSqlRecord &row)
{
    const QVariant id = row.value("id");
    QJsonObject details = QJsonDocument::fromJson(row.value("details").toByteArray()).object();
    const OldRun run(row, details);
    for (qsizetype i = 0; i < run.events.size(); ++i) {
        if (const Result<> added =
                database.execute("INSERT INTO run_events VALUES (?, ?, ?, ?)",
                                 {id, i, run.events[i].first, run.events[i].second});
            !added)
            return added;
    }
    for (const char *moved :
         {"rounds", "answer_start", "replay", "retries", "files", "steps", "notes"})
        details.remove(moved);
    return database.execute("UPDATE runs SET details = ?, text = '', reasoning = '' WHERE id = ?",
                            {QString::fromUtf8(compactJson(details)), id});
}

} // namespace

Result<> convertRunsIntoEvents(Database &database)
{
    // One at a time, so that a large database is never held in memory.
    for (qint64 lastId = 0;;) {
        const auto next = database.select("SELECT id, skills, text, reasoning, details FROM runs"
                                          " WHERE id > ? ORDER BY id LIMIT 1",
                                          {lastId});
        if (!next)
            return fail(next.error());
        if (next->isEmpty())
            break;
        lastId = next->first().value("id").toLongLong();
        if (const Result<> converted = convertRun(database, next->first()); !converted)
            return converted;
    }
    return database.execute("ALTER TABLE runs DROP COLUMN text").and_then([&] {
        return database.execute("ALTER TABLE runs DROP COLUMN reasoning");
    });
}

} // namespace sw
