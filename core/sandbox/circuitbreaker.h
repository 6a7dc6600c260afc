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
    Insufficient, ///< No success, and no fault of the skill's.
};

/// A skill as it was when it was called.
struct Callee
{
    QString path;
    QString name;
    QString state; ///< Failures pause only calls in the same state, and none if it is empty.
};

struct CallTally
{
    int calls = 0;
    int successes = 0;
    qint64 meanMs = 0;
};

/// Over a skill's latest calls.
struct SkillHealth
{
    CallTally answers;
    CallTally scripts;
    QDateTime pausedUntil;

    bool isPaused() const { return pausedUntil > QDateTime::currentDateTime(); }

    /// A line for each kind of call that there was, such as "12 answers · 92% ok · 1.4 s".
    QStringList lines() const;
};

/// The table `calls`, and the circuit breaker that follows from it. The window and the command
/// line therefore agree on what is paused.
class CircuitBreaker final : public QObject
{
    Q_OBJECT

public:
    static constexpr int failuresUntilPause = 5;
    static constexpr int callsKept = 1000;

    explicit CircuitBreaker(Database &database);

    SkillHealth of(const QString &skillPath) const;

    /// Error code while the callee is paused: "paused".
    [[nodiscard]] Result<> admit(const Callee &callee) const;
    void record(const Callee &callee, CallKind kind, CallOutcome outcome, qint64 elapsedMs);

    /// Ends a pause, and starts the count of failures anew.
    void resume(const QString &skillPath);
    [[nodiscard]] Result<> followSkill(const QString &oldPath, const QString &newPath);

    /// Another process may have made calls.
    void reload();

signals:
    void changed();

private:
    QDateTime pauseOf(const QString &skillPath, const QString &state) const;
    SkillHealth read(const QString &skillPath) const;

    Database &m_database;

    /// Every skill that has calls, with its figures once they were asked for.
    mutable std::optional<QHash<QString, std::optional<SkillHealth>>> m_known;
};

} // namespace sw
