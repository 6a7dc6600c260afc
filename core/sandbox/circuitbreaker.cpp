#include "core/sandbox/circuitbreaker.h"

#include "core/base/log.h"
#include "core/base/tr.h"
#include "core/store/database.h"

#include <QLocale>
#include <QTimer>

namespace sw {
namespace {

constexpr qint64 firstPauseSeconds = 30;
constexpr int maxDoublings = 5;

QString lineOf(const CallTally &tally, const QString &calls)
{
    // Rounded down, so that 100% means all.
    return Tr::tr("%1 · %2% ok · %3 s")
        .arg(calls, QString::number(100 * tally.successes / tally.calls),
             QLocale().toString(double(tally.meanMs) / 1000, 'f', 1));
}

} // namespace

QStringList SkillCallStats::lines() const
{
    QStringList lines;
    if (answers.calls > 0)
        lines.append(lineOf(answers, answers.calls == 1
                                         ? Tr::tr("1 answer")
                                         : Tr::tr("%L1 answers").arg(answers.calls)));
    if (scripts.calls > 0)
        lines.append(lineOf(scripts, scripts.calls == 1
                                         ? Tr::tr("1 script run")
                                         : Tr::tr("%L1 script runs").arg(scripts.calls)));
    return lines;
}

CircuitBreaker::CircuitBreaker(Database &database)
    : m_database(database)
{
}

SkillCallStats CircuitBreaker::of(const QString &skillPath) const
{
    if (!m_cache) {
        m_cache.emplace();
        logIfFailed(lcSandbox, "list the skills with calls",
                    m_database.forEach("SELECT DISTINCT skill_path FROM calls", {},
                                       [this](const QSqlRecord &row) {
                                           m_cache->insert(row.value(0).toString(), {});
                                       }));
    }
    const auto known = m_cache->find(skillPath);
    if (known == m_cache->end())
        return {};
    if (!*known)
        *known = read(skillPath);
    return **known;
}

Result<> CircuitBreaker::admit(const Callee &callee) const
{
    const qint64 msLeft = QDateTime::currentDateTime().msecsTo(pauseEnd(callee.path, callee.state));
    if (msLeft <= 0)
        return {};
    return fail(tr("“%1” is paused, because its last %2 calls failed. It is tried again in %3 s, "
                   "or once it has changed.")
                    .arg(callee.name, QString::number(failuresUntilPause),
                         QString::number((msLeft + 999) / 1000)),
                "paused");
}

void CircuitBreaker::record(const Callee &callee, CallKind kind, CallOutcome outcome,
                            qint64 elapsedMs)
{
    // Failing to record a call is no reason to fail the call itself.
    logIfFailed(lcSandbox, "count a call", m_database.transaction([&] {
        return m_database
            .execute("INSERT INTO calls (skill_path, kind, state, outcome, ended, elapsed_ms)"
                     " VALUES (?, ?, ?, ?, ?, ?)",
                     {callee.path, int(kind), callee.state, int(outcome),
                      QDateTime::currentMSecsSinceEpoch(), elapsedMs})
            .and_then([&] {
                return m_database.execute(
                    "DELETE FROM calls WHERE id IN (SELECT id FROM calls WHERE skill_path = ?"
                    " ORDER BY id DESC LIMIT -1 OFFSET ?)",
                    {callee.path, callsKept});
            });
    }));
    if (m_cache)
        m_cache->insert(callee.path, {});
    emit changed();
    if (const QDateTime until = pauseEnd(callee.path, callee.state); until.isValid())
        QTimer::singleShot(int(QDateTime::currentDateTime().msecsTo(until)) + 1, Qt::PreciseTimer,
                           this, &CircuitBreaker::changed);
}

void CircuitBreaker::resume(const QString &skillPath)
{
    logIfFailed(
        lcSandbox, "end a pause",
        m_database.execute("UPDATE calls SET state = '' WHERE skill_path = ?", {skillPath}));
    reload();
}

Result<> CircuitBreaker::followSkill(const QString &oldPath, const QString &newPath)
{
    return m_database
        .execute("UPDATE calls SET skill_path = ? WHERE skill_path = ?", {newPath, oldPath})
        .map([this] { reload(); });
}

void CircuitBreaker::reload()
{
    m_cache.reset();
    emit changed();
}

/// Exponential backoff: each probe call that fails after a pause doubles the next pause.
QDateTime CircuitBreaker::pauseEnd(const QString &skillPath, const QString &state) const
{
    if (state.isEmpty())
        return {};
    const QList<QSqlRecord> latest =
        m_database
            .select("SELECT outcome, ended FROM calls WHERE skill_path = ? AND state = ?"
                    " ORDER BY id DESC LIMIT ?",
                    {skillPath, state, callsKept})
            .value_or(QList<QSqlRecord>());
    const auto firstNonFailure = std::ranges::find_if(latest, [](const QSqlRecord &row) {
        return CallOutcome(row.value(0).toInt()) != CallOutcome::Failed;
    });
    QDateTime until;
    int doublings = 0;
    for (qsizetype i = firstNonFailure - latest.begin() - failuresUntilPause; i >= 0; --i) {
        const QDateTime ended = QDateTime::fromMSecsSinceEpoch(latest[i].value(1).toLongLong());
        // A call that was already running when the pause began is not a probe.
        if (!until.isValid() || ended >= until)
            until = ended.addSecs(firstPauseSeconds << std::min(doublings++, maxDoublings));
    }
    return until;
}

SkillCallStats CircuitBreaker::read(const QString &skillPath) const
{
    SkillCallStats health;
    logIfFailed(
        lcSandbox, "read a skill's calls",
        m_database.forEach(
            "SELECT kind, count(*), sum(outcome = ?), round(avg(elapsed_ms)), (SELECT state FROM "
            "calls"
            " WHERE skill_path = c.skill_path AND kind = c.kind AND state != '' ORDER BY id DESC)"
            " FROM calls AS c WHERE skill_path = ? GROUP BY kind",
            {int(CallOutcome::Succeeded), skillPath}, [&](const QSqlRecord &row) {
                const auto kind = CallKind(row.value(0).toInt());
                CallTally &tally = kind == CallKind::Answer ? health.answers : health.scripts;
                tally = {row.value(1).toInt(), row.value(2).toInt(), row.value(3).toLongLong()};
                health.pausedUntil =
                    std::max(health.pausedUntil, pauseEnd(skillPath, row.value(4).toString()));
            }));
    return health;
}

} // namespace sw
