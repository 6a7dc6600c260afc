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

    /// Returns whether retryDue() will follow. Otherwise the call is over, and counted.
    bool endAttempt(CallOutcome outcome, bool mayRetry = true);

    /// Time that the user takes to answer a question is not the call's.
    void setSuspended(bool isSuspended);

    /// For a call that the user stopped, which says nothing of the skill.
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
