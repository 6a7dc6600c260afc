#pragma once

#include "core/base/result.h"

#include <QDateTime>
#include <QHash>
#include <QObject>

#include <optional>

namespace sw {

class Database;

enum class CallKind { Answer, Script };

enum class CallOutcome {
    Succeeded,
    Failed,
    Insufficient, ///< Not a success, but not the skill's fault either.
};

/// A skill as it was when it was called.
struct Callee
{
    QString path;
    QString name;
    /// Identifies the skill's version. Failures pause only calls with the same state, and an empty
    /// state is never paused.
    QString state;
};

struct CallTally
{
    int calls = 0;
    int successes = 0;
    qint64 meanMs = 0;
};

/// Statistics over a skill's latest calls.
struct SkillCallStats
{
    CallTally answers;
    CallTally scripts;
    QDateTime pausedUntil;

    bool isPaused() const { return pausedUntil > QDateTime::currentDateTime(); }

    /// One line for each kind of call made, such as "12 answers · 92% ok · 1.4 s".
    QStringList lines() const;
};

/// A circuit breaker whose state is derived from the table `calls`, so that the window and the
/// command line agree on what is paused.
class CircuitBreaker final : public QObject
{
    Q_OBJECT

public:
    static constexpr int failuresUntilPause = 5;
    static constexpr int callsKept = 1000;

    explicit CircuitBreaker(Database &database);

    SkillCallStats of(const QString &skillPath) const;

    /// Error code while the callee is paused: "paused".
    [[nodiscard]] Result<> admit(const Callee &callee) const;
    void record(const Callee &callee, CallKind kind, CallOutcome outcome, qint64 elapsedMs);

    /// Ends a pause, and starts the count of failures anew.
    void resume(const QString &skillPath);
    [[nodiscard]] Result<> followSkill(const QString &oldPath, const QString &newPath);

    /// Drops the cache, since another process may have made calls.
    void reload();

signals:
    void changed();

private:
    QDateTime pauseEnd(const QString &skillPath, const QString &state) const;
    SkillCallStats read(const QString &skillPath) const;

    Database &m_database;

    /// Has a key for every skill with calls. The statistics are loaded on first use.
    mutable std::optional<QHash<QString, std::optional<SkillCallStats>>> m_cache;
};

} // namespace sw
