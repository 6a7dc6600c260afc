#include "core/chat/rollout.h"

#include "core/base/tr.h"
#include "core/chat/channelstore.h"
#include "core/run/prompt.h"
#include "core/store/database.h"

namespace sw {

bool Rollout::isCandidatesTurn() const
{
    const int all = stableTally.conversations + candidateTally.conversations + 1;
    return 100 * candidateTally.conversations + 50 <= sharePercent * all;
}

Setup Rollout::withCandidate(Setup setup) const
{
    if (const qsizetype index = setup.indexOf(stable); index >= 0)
        setup.skills[index].reference = candidate;
    return setup;
}

Result<Rollout> RolloutStore::latestOf(qint64 channelId) const
{
    Rollout rollout;
    const auto readRollout = [&](const QSqlRecord &row) {
        rollout = {row.value("id").toLongLong(),
                   channelId,
                   row.value("stable").toString(),
                   row.value("candidate").toString(),
                   row.value("share").toInt(),
                   row.value("threshold").toInt(),
                   Rollout::State(row.value("state").toInt()),
                   row.value("reason").toString()};
    };
    const auto readTally = [&](const QSqlRecord &row) {
        Rollout::Tally &tally =
            row.value(0).toBool() ? rollout.candidateTally : rollout.stableTally;
        tally = {row.value(1).toInt(),      row.value(2).toInt(), row.value(3).toInt(),
                 row.value(4).toLongLong(), row.value(5).toInt(), row.value(6).toInt()};
    };
    return m_database
        .forEach("SELECT * FROM rollouts WHERE channel_id = ? ORDER BY id DESC LIMIT 1",
                 {channelId}, readRollout)
        .and_then([&] {
            // An answer that is under way is stored as interrupted, and counts once it is over.
            return m_database.forEach(
                "SELECT is_candidate, count(DISTINCT conversation_id), sum(counts),"
                " sum(counts AND status = 'complete'"
                " AND json_extract(details, '$.verdict') NOT IN ('unfit', 'insufficient')),"
                " round(avg(elapsed_ms) FILTER (WHERE counts)), sum(worked IS 1), sum(worked IS 0)"
                " FROM (SELECT *, is_over AND status != 'stopped' AS counts FROM rollout_runs"
                " JOIN runs ON id = run_id WHERE rollout_id = ?) GROUP BY is_candidate",
                {rollout.id}, readTally);
        })
        .map([&] { return rollout; });
}

Result<> RolloutStore::start(const Rollout &rollout, const SkillSet &skills)
{
    const Result<Channel> channel = m_channels.load(rollout.channelId);
    if (!channel)
        return fail(channel.error());
    if (channel->setup.indexOf(rollout.stable) < 0)
        return fail(Tr::tr("The channel does not have “%1”.").arg(rollout.stable));
    const Result<QString> candidate = skills.catalog.locate(rollout.candidate);
    if (!candidate)
        return fail(candidate.error());
    if (candidate == skills.catalog.locate(rollout.stable))
        return fail(Tr::tr("Both are the same version. Release the one that works, and choose it "
                           "in the channel's Setup."));
    return composePrompt(rollout.withCandidate(channel->setup), skills, {})
        .and_then([&](const Prompt &) {
            return m_database.execute(
                "INSERT INTO rollouts (channel_id, stable, candidate, share, threshold)"
                " VALUES (?, ?, ?, ?, ?)",
                {rollout.channelId, rollout.stable, rollout.candidate, rollout.sharePercent,
                 rollout.failurePercent});
        });
}

std::optional<bool> RolloutStore::hasCandidate(const Rollout &rollout, qint64 conversationId) const
{
    const QList<QSqlRecord> rows = m_database
                                       .select("SELECT is_candidate FROM rollout_runs WHERE "
                                               "rollout_id = ? AND conversation_id = ? LIMIT 1",
                                               {rollout.id, conversationId})
                                       .value_or(QList<QSqlRecord>());
    return rows.isEmpty() ? std::nullopt : std::optional(rows.first().value(0).toBool());
}

Result<> RolloutStore::add(const Rollout &rollout, qint64 conversationId, qint64 runId,
                           bool isCandidate)
{
    return m_database.execute("INSERT INTO rollout_runs VALUES (?, ?, ?, ?, 0)",
                              {runId, rollout.id, conversationId, isCandidate});
}

Result<> RolloutStore::review(qint64 channelId, qint64 endedRunId)
{
    return m_database.execute("UPDATE rollout_runs SET is_over = 1 WHERE run_id = ?", {endedRunId})
        .and_then([&] { return latestOf(channelId); })
        .and_then([this](const Rollout &rollout) -> Result<> {
            const Rollout::Tally &tally = rollout.candidateTally;
            const int failures = tally.answers - tally.successes;
            if (!rollout.isRunning() || tally.answers < Rollout::fewestAnswers
                || 100 * failures <= rollout.failurePercent * tally.answers)
                return {};
            return end(rollout, Rollout::State::RolledBack,
                       Tr::tr("%1 of its %2 answers failed, which is more than %3%.")
                           .arg(failures)
                           .arg(tally.answers)
                           .arg(rollout.failurePercent));
        });
}

Result<> RolloutStore::end(const Rollout &rollout, Rollout::State state, const QString &reason)
{
    return m_database.execute("UPDATE rollouts SET state = ?, reason = ? WHERE id = ?",
                              {int(state), reason, rollout.id});
}

Result<> RolloutStore::changeSetups(const std::function<Setup(const Setup &)> &change)
{
    const auto changed = [&](const QVariant &reference) {
        const SkillChoice choice{reference.toString()};
        return change({.skills = {choice}}).skills.value(0, choice).reference;
    };
    return m_database
        .select("SELECT * FROM rollouts WHERE state = ?", {int(Rollout::State::Running)})
        .and_then([&](const QList<QSqlRecord> &rows) {
            Result<> done;
            for (auto row = rows.begin(); done && row != rows.end(); ++row)
                done =
                    m_database.execute("UPDATE rollouts SET stable = ?, candidate = ? WHERE id = ?",
                                       {changed(row->value("stable")),
                                        changed(row->value("candidate")), row->value("id")});
            return done;
        });
}

} // namespace sw
