#pragma once

#include "core/base/stopwatch.h"
#include "core/sandbox/circuitbreaker.h"

#include <QTimer>

namespace sw {

/// The time limit, the retries and the circuit breaker of one call, be it a script or a step of a
/// flow. Its owner makes the attempts.
class Supervisor final : public QObject
{
    Q_OBJECT

public:
    static constexpr int maxAttempts = 3;

    struct RetryPolicy
    {
        QList<Callee> callees;
        CallKind kind = CallKind::Script;
        std::chrono::seconds timeout{};
        bool isIdempotent = false;
        bool ignoresPause = false;
        bool isTest = false; ///< Neither paused nor counted: a pause would hide its failures.
    };

    Supervisor(CircuitBreaker &breaker, RetryPolicy policy);

    /// Fails while a callee is paused.
    [[nodiscard]] Result<> admit() const;
    void beginAttempt();

    /// Returns whether retryDue() will follow. Otherwise the call is over, and recorded with the
    /// circuit breaker.
    bool endAttempt(CallOutcome outcome, bool mayRetry = true);

    /// Stops the clock, so that waiting for the user or in a queue does not count toward the
    /// timeout.
    void setSuspended(bool isSuspended);

    /// Stops the timers and records nothing: a call that the user stopped says nothing about the
    /// skill.
    void cancel();

    bool hasTimedOut() const { return m_hasTimedOut; }
    QString timeoutText() const;

    /// Such as "It failed. Attempt 2 of 3 follows."
    QString retryText(const QString &cause) const;

signals:
    void timedOut();
    void retryDue();

private:
    CircuitBreaker &m_breaker;
    const RetryPolicy m_policy;
    QTimer m_deadline;
    QTimer m_delay;
    Stopwatch m_clock;
    std::optional<std::chrono::milliseconds> m_timeLeft; ///< While it is suspended.
    int m_attempts = 0;
    bool m_hasTimedOut = false;
};

} // namespace sw
