#include "core/run/runstore.h"

#include "core/base/json.h"
#include "core/store/database.h"

#include <QJsonDocument>

namespace sw {
namespace {

QString skillsToColumn(const QList<UsedSkill> &skills)
{
    QJsonArray json;
    for (const UsedSkill &skill : skills) {
        json.append(QJsonObject{{"name", skill.name},
                                {"version", skill.version},
                                {"sha256", skill.contentHash},
                                {"draft", skill.isDraft},
                                {"path", skill.path}});
    }
    return QString::fromUtf8(compactJson(json));
}

QList<UsedSkill> skillsFromColumn(const QVariant &column)
{
    QList<UsedSkill> skills;
    for (const QJsonValue skill : QJsonDocument::fromJson(column.toByteArray()).array()) {
        skills.append({skill["name"].toString(), skill["version"].toString(),
                       skill["sha256"].toString(), skill["draft"].toBool(),
                       skill["path"].toString()});
    }
    return skills;
}

} // namespace

Result<qint64> RunStore::add(const Run &run)
{
    return m_database.insert(
        "INSERT INTO runs (started, setup, provider, model, skills, status, error)"
        " VALUES (?, ?, ?, ?, ?, ?, ?)",
        {run.started.toMSecsSinceEpoch(), setupToColumn(run.setup), run.provider, run.model,
         skillsToColumn(run.skills), statusName(run.status), run.error});
}

Result<> RunStore::update(const Run &run)
{
    return m_database.execute(
        "UPDATE runs SET status = ?, error = ?, text = ?, reasoning = ?, input_tokens = ?,"
        " output_tokens = ?, first_token_ms = ?, elapsed_ms = ? WHERE id = ?",
        {statusName(run.status), run.error, run.text, run.reasoning,
         run.usage ? run.usage->inputTokens : QVariant(),
         run.usage ? run.usage->outputTokens : QVariant(),
         run.firstTokenMs ? *run.firstTokenMs : QVariant(), run.elapsedMs, run.id});
}

Result<> RunStore::addRequest(qint64 runId, const QByteArray &body)
{
    return m_database.execute("INSERT INTO requests (run_id, body) VALUES (?, ?)",
                              {runId, QString::fromUtf8(body)});
}

Result<Run> RunStore::fromRow(const QSqlRecord &row)
{
    return setupFromColumn(row.value("setup")).map([&](const Setup &setup) {
        Run run{.id = row.value("id").toLongLong(),
                .started = QDateTime::fromMSecsSinceEpoch(row.value("started").toLongLong()),
                .setup = setup,
                .provider = row.value("provider").toString(),
                .model = row.value("model").toString(),
                .skills = skillsFromColumn(row.value("skills")),
                .status = statusNamed(row.value("status").toString()),
                .error = row.value("error").toString(),
                .text = row.value("text").toString(),
                .reasoning = row.value("reasoning").toString(),
                .elapsedMs = row.value("elapsed_ms").toLongLong()};
        if (!row.isNull("input_tokens"))
            run.usage = Usage{row.value("input_tokens").toLongLong(),
                              row.value("output_tokens").toLongLong()};
        if (!row.isNull("first_token_ms"))
            run.firstTokenMs = row.value("first_token_ms").toLongLong();
        return run;
    });
}

QString setupToColumn(const Setup &setup)
{
    return QString::fromUtf8(compactJson(setupToJson(setup)));
}

Result<Setup> setupFromColumn(const QVariant &column)
{
    return setupFromJson(QJsonDocument::fromJson(column.toByteArray()).object());
}

} // namespace sw
