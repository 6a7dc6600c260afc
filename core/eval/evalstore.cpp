#include "core/eval/evalstore.h"

#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/cases/criteria.h"
#include "core/store/database.h"

#include <QJsonArray>

namespace sw {
namespace {

const QStringList winnerNames = {"pending", "candidate", "baseline", "neither", "error"};

QString detailsOf(const EvalPlan &plan)
{
    QJsonArray arms;
    for (const Side side : plan.sides())
        arms.append(QJsonObject{{"label", plan.label(side)},
                                {"model", plan.arm(side).setup.model},
                                {"setup", setupToJson(plan.arm(side).setup)}});
    const Arm &judge = plan.judge();
    const Arm &candidate = plan.arm(Side::Candidate);
    return compactJson(QJsonObject{
        {"skill", plan.skill().name},
        {"sha256", candidate.backend->usesSetupSkills() ? plan.skill().contentHash() : QString()},
        {"arms", arms},
        {"judge", setupToJson(judge.setup)},
        {"judges_itself", judge.setup.model == candidate.setup.model
                              && judge.provider.name == candidate.provider.name},
        {"equal_arms", plan.hasEqualArms()},
        {"repeats", plan.options().repeats},
        {"pairwise", plan.options().isPairwise},
        {"checks_choice", plan.options().checksChoice},
        {"cases", plan.cases().size()}});
}

QJsonValue jsonIn(const QSqlRecord &row, const char *column)
{
    return parseExactJson(row.value(column).toByteArray()).value_or(QJsonValue());
}

QDateTime startOf(const QSqlRecord &row)
{
    return QDateTime::fromMSecsSinceEpoch(row.value("started").toLongLong());
}

QList<qint64> idsIn(const QJsonValue &json)
{
    QList<qint64> ids;
    for (const QJsonValue id : json.toArray())
        ids.append(qint64(toDouble(id)));
    return ids;
}

QJsonArray idsToJson(const QList<qint64> &ids)
{
    QJsonArray json;
    for (const qint64 id : ids)
        json.append(id);
    return json;
}

Trial trialFromRow(const QSqlRecord &row)
{
    Trial trial{row.value("run_id").toLongLong(),
                row.value("judge_run_id").toLongLong(),
                gradesFromJson(jsonIn(row, "grades").toArray()),
                row.value("error").toString(),
                RunStore::usageFromRow(row),
                row.value("elapsed_ms").toLongLong()};
    if (!row.isNull("worked"))
        trial.workedInPractice = row.value("worked").toBool();
    if (!row.value("details").toString().isEmpty()) {
        const QJsonValue details = jsonIn(row, "details");
        trial.earlierRunIds = idsIn(details["earlier_runs"]);
        trial.earlierJudgeRunIds = idsIn(details["earlier_judge_runs"]);
        trial.notes = textsIn(details["notes"]);
    }
    return trial;
}

/// Empty for the usual trial.
QString detailsOf(const Trial &trial)
{
    if (trial.earlierRunIds.isEmpty() && trial.notes.isEmpty())
        return u""_s;
    return compactJson(QJsonObject{{"earlier_runs", idsToJson(trial.earlierRunIds)},
                                   {"earlier_judge_runs", idsToJson(trial.earlierJudgeRunIds)},
                                   {"notes", QJsonArray::fromStringList(trial.notes)}});
}

QString followUpsColumn(const TestCase &test)
{
    QJsonArray prompts;
    for (const FollowUp &followUp : test.followUps)
        prompts.append(followUp.prompt);
    return prompts.isEmpty() ? u""_s : compactJson(prompts);
}

} // namespace

Result<qint64> EvalStore::resumable(const EvalPlan &plan) const
{
    return m_database
        .select("SELECT max(id) FROM evaluations WHERE skill_path = ? AND fingerprint = ? AND "
                "recheck_of IS ?",
                {plan.skill().path, plan.fingerprint(), idOrNull(plan.recheckedId())})
        .map([](const QList<QSqlRecord> &rows) { return rows.first().value(0).toLongLong(); });
}

Result<qint64> EvalStore::begin(const EvalPlan &plan, qint64 resumedId)
{
    qint64 id = resumedId;
    const auto writeHead = [&] {
        if (id != 0)
            return m_database.execute("UPDATE evaluations SET details = ? WHERE id = ?",
                                      {detailsOf(plan), id});
        return m_database
            .insert("INSERT INTO evaluations (skill_path, started, fingerprint, details, "
                    "recheck_of) VALUES "
                    "(?, ?, ?, ?, ?)",
                    {plan.isListed() ? plan.skill().path : u""_s,
                     QDateTime::currentMSecsSinceEpoch(), plan.fingerprint(), detailsOf(plan),
                     idOrNull(plan.recheckedId())})
            .map([&](qint64 added) { id = added; });
    };
    const auto writeCases = [&] {
        Result<> done =
            m_database.execute("DELETE FROM evaluation_cases WHERE evaluation_id = ?", {id});
        for (qsizetype i = 0; done && i < plan.cases().size(); ++i) {
            const TestCase &test = plan.cases()[i];
            done = m_database.execute("INSERT INTO evaluation_cases VALUES (?, ?, ?, ?, ?, ?, ?)",
                                      {id, plan.caseKeys()[i], i,
                                       QString::fromUtf8(compactJson(QJsonArray{test.id})),
                                       test.title(), test.prompt, followUpsColumn(test)});
        }
        return done;
    };
    return m_database.transaction([&] { return writeHead().and_then(writeCases); }).map([&] {
        return id;
    });
}

Result<> EvalStore::saveTrial(const EvalReport &report, const TrialKey &place)
{
    const Trial &trial = report.trial(place);
    return m_database.execute("REPLACE INTO trials VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                              {report.id, report.cases.at(place.caseIndex).key, int(place.side),
                               place.repeat, idOrNull(trial.runId), idOrNull(trial.judgeRunId),
                               outcomeNames().at(int(trial.outcome())),
                               QString::fromUtf8(compactJson(gradesToJson(trial.grades))),
                               trial.error, detailsOf(trial)});
}

Result<> EvalStore::savePreference(const EvalReport &report, qsizetype caseIndex, int repeat)
{
    const CaseResult &result = report.cases.at(caseIndex);
    const Preference &preference = result.preferences.at(repeat);
    return m_database.execute("REPLACE INTO preferences VALUES (?, ?, ?, ?, ?)",
                              {report.id, result.key, repeat,
                               winnerNames.at(int(preference.winner)), preference.evidence});
}

Result<EvalReport> EvalStore::load(qint64 id) const
{
    const Result<QList<QSqlRecord>> rows =
        m_database.select("SELECT * FROM evaluations WHERE id = ?", {id});
    if (!rows)
        return fail(rows.error());
    if (rows->isEmpty())
        return fail(Tr::tr("That evaluation has been deleted."));
    const QJsonValue details = jsonIn(rows->first(), "details");
    EvalReport report{id,
                      startOf(rows->first()),
                      details["skill"].toString(),
                      {},
                      setupFromJson(details["judge"].toObject()).value_or(Setup()),
                      details["judges_itself"].toBool(),
                      details["repeats"].toInt(),
                      details["pairwise"].toBool(),
                      details["equal_arms"].toBool(),
                      rows->first().value("fingerprint").toString(),
                      details["checks_choice"].toBool()};
    for (const QJsonValue arm : details["arms"].toArray())
        report.arms.append({arm["label"].toString(), arm["model"].toString(),
                            setupFromJson(arm["setup"].toObject()).value_or(Setup())});
    return loadRows(report)
        .and_then([&] { return spendingOf(id); })
        .map([&](const EvalUsage &spent) {
            report.spending = spent;
            return std::move(report);
        });
}

/// Refused requests produced no tokens and cost nothing, so they are left out.
Result<EvalUsage> EvalStore::spendingOf(qint64 id) const
{
    return m_database
        .select("SELECT total(input_tokens) AS input_tokens, total(output_tokens) AS output_tokens,"
                " sum(cost) AS cost, max(input_tokens IS NULL) AS lacks_tokens,"
                " max(cost IS NULL) AS lacks_cost FROM runs WHERE made_for = ?"
                " AND (input_tokens NOT NULL OR first_token_ms NOT NULL)",
                {id})
        .map([](const QList<QSqlRecord> &rows) {
            const QSqlRecord &sums = rows.first();
            return EvalUsage{RunStore::usageFromRow(sums).value_or(Usage()),
                             sums.value("lacks_tokens").toBool(),
                             sums.value("lacks_cost").toBool()};
        });
}

Result<> EvalStore::loadRows(EvalReport &report) const
{
    if (!report.arms.value(0).setup.target.clientId().isEmpty()) {
        const auto rows = m_database.select(
            "SELECT count(*) FROM trials WHERE evaluation_id = ? AND side = 0 AND run_id NOT NULL "
            "AND NOT EXISTS "
            "(SELECT 1 FROM run_events WHERE run_events.run_id = trials.run_id AND kind = 'skill')",
            {report.id});
        report.answersWithoutSkill = rows ? rows->first().value(0).toLongLong() : 0;
    }
    const auto readCase = [&](const QSqlRecord &row) {
        report.cases.append({row.value("case_key").toString(),
                             jsonIn(row, "id")[0],
                             row.value("title").toString(),
                             row.value("prompt").toString(),
                             row.value("follow_ups").toString().isEmpty()
                                 ? QStringList()
                                 : textsIn(jsonIn(row, "follow_ups")),
                             {QList<Trial>(report.repeats),
                              QList<Trial>(report.hasBaseline() ? report.repeats : 0)},
                             QList<Preference>(report.isPairwise ? report.repeats : 0)});
    };
    const auto readTrial = [&](const QSqlRecord &row) {
        report.trial({row.value("position").toLongLong(), Side(row.value("side").toInt()),
                      row.value("repeat").toInt()}) = trialFromRow(row);
    };
    const auto readPreference = [&](const QSqlRecord &row) {
        report.cases[row.value("position").toLongLong()].preferences[row.value("repeat").toInt()] =
            {Preference::Winner(
                 std::max<qsizetype>(winnerNames.indexOf(row.value("winner").toString()), 0)),
             row.value("evidence").toString()};
    };
    // Another process may resume the evaluation meanwhile, with more cases.
    const QString joinCases = " JOIN evaluation_cases USING (evaluation_id, case_key) %1 WHERE "
                              "evaluation_id = ? AND repeat < ? AND position < ?";
    return m_database
        .forEach("SELECT * FROM evaluation_cases WHERE evaluation_id = ? ORDER BY position",
                 {report.id}, readCase)
        .and_then([&] {
            return m_database.forEach("SELECT position, side, repeat, run_id, judge_run_id, "
                                      "grades, trials.error, trials.details, "
                                      "input_tokens, output_tokens, cost, elapsed_ms, worked"
                                      " FROM trials"
                                          + joinCases.arg("LEFT JOIN runs ON runs.id = run_id"),
                                      {report.id, report.repeats, report.cases.size()}, readTrial);
        })
        .and_then([&] {
            return m_database.forEach(
                "SELECT position, repeat, winner, evidence FROM preferences" + joinCases.arg(""),
                {report.id, report.isPairwise ? report.repeats : 0, report.cases.size()},
                readPreference);
        })
        .and_then([&] {
            Result<> added;
            for (const TrialKey &place : report.places()) {
                if (added && !report.trial(place).earlierRunIds.isEmpty())
                    added = addEarlierTurns(report.trial(place));
            }
            return added;
        });
}

Result<> EvalStore::addEarlierTurns(Trial &trial) const
{
    return m_database.forEach("SELECT input_tokens, output_tokens, cost, elapsed_ms FROM runs "
                              "WHERE id IN (SELECT value FROM json_each(?))",
                              {QString::fromUtf8(compactJson(idsToJson(trial.earlierRunIds)))},
                              [&](const QSqlRecord &row) {
                                  trial.usage = trial.usage + RunStore::usageFromRow(row);
                                  trial.elapsedMs += row.value("elapsed_ms").toLongLong();
                              });
}

Result<QList<EvalEntry>> EvalStore::history(const QString &skillPath) const
{
    const auto readEntry = [this](const QSqlRecord &row) {
        const QJsonValue details = jsonIn(row, "details");
        const QJsonValue arms = details["arms"];
        EvalEntry entry{row.value("id").toLongLong(), startOf(row), arms[0]["label"].toString(),
                        arms[0]["model"].toString()};
        entry.textHash = details["sha256"].toString();
        entry.candidate.pending = details["cases"].toInteger() * details["repeats"].toInt();
        entry.baseline.pending = arms[1].isObject() ? entry.candidate.pending : 0;
        return m_database
            .forEach("SELECT side, sum(outcome = 'passed'), sum(outcome = 'failed'),"
                     " sum(outcome = 'error')"
                     " FROM trials JOIN evaluation_cases USING (evaluation_id, case_key)"
                     " WHERE evaluation_id = ? AND repeat < ? GROUP BY side",
                     {entry.id, details["repeats"].toInt()},
                     [&](const QSqlRecord &sums) {
                         Tally &tally = Side(sums.value(0).toInt()) == Side::Candidate
                                            ? entry.candidate
                                            : entry.baseline;
                         tally = {sums.value(1).toInt(), sums.value(2).toInt(),
                                  sums.value(3).toInt(), tally.pending};
                         tally.pending -= tally.passed + tally.failed + tally.errors;
                     })
            .map([&] { return entry; });
    };
    return m_database.selectAs<EvalEntry>("SELECT id, started, details FROM evaluations WHERE "
                                          "skill_path = ? AND recheck_of IS NULL ORDER BY id",
                                          {skillPath}, readEntry);
}

Result<> EvalStore::followSkill(const QString &oldPath, const QString &newPath)
{
    return m_database.execute("UPDATE evaluations SET skill_path = ? WHERE skill_path = ?",
                              {newPath, oldPath});
}

Result<> EvalStore::remove(qint64 id)
{
    const QString both = "SELECT id FROM evaluations WHERE id = ? OR recheck_of = ?";
    return m_database.transaction([&] {
        return runs()
            .removeAll("SELECT id FROM runs WHERE made_for IN (" + both + u')', {id, id})
            .and_then([&] {
                return m_database.execute("DELETE FROM evaluations WHERE id IN (" + both + u')',
                                          {id, id});
            });
    });
}

} // namespace sw
