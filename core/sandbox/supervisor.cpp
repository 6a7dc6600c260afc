#include "core/sandbox/supervisor.h"

namespace sw {

Supervisor::Supervisor(CircuitBreaker &breaker, RetryPolicy policy)
    : m_breaker(breaker)
    , m_policy(std::move(policy))
{
    m_deadline.setSingleShot(true);
    m_deadline.setTimerType(Qt::PreciseTimer);
    m_deadline.callOnTimeout(this, [this] {
        m_hasTimedOut = true;
        emit timedOut();
    });
    m_delay.setSingleShot(true);
    m_delay.callOnTimeout(this, &Supervisor::retryDue);
}

Result<> Supervisor::admit() const
{
    if (m_policy.ignoresPause || m_policy.isTest)
        return {};
    for (const Callee &callee : m_policy.callees) {
        if (const Result<> admitted = m_breaker.admit(callee); !admitted)
            return admitted;
    }
    return {};
}

void Supervisor::beginAttempt()
{
    ++m_attempts;
    m_clock.setRunning(true);
    m_hasTimedOut = false;
    m_deadline.start(m_policy.timeout);
}

bool Supervisor::endAttempt(CallOutcome outcome, bool mayRetry)
{
    m_deadline.stop();
    if (outcome == CallOutcome::Failed && mayRetry && m_policy.isIdempotent
        && m_attempts < maxAttempts) {
        m_delay.start(m_attempts * std::chrono::milliseconds(500));
        return true;
    }
    if (m_policy.isTest)
        return false;
    for (const Callee &callee : m_policy.callees)
        m_breaker.record(callee, m_policy.kind, outcome, m_clock.elapsedMs());
    return false;
}

void Supervisor::setSuspended(bool isSuspended)
{
    m_clock.setRunning(!isSuspended);
    if (isSuspended && m_deadline.isActive()) {
        m_timeLeft = m_deadline.remainingTimeAsDuration();
        m_deadline.stop();
    } else if (!isSuspended && m_timeLeft) {
        m_deadline.start(*m_timeLeft);
        m_timeLeft.reset();
    }
}

void Supervisor::cancel()
{
    m_deadline.stop();
    m_delay.stop();
}

QString Supervisor::timeoutText() const
{
    return tr("It passed the limit of %L1 s.").arg(m_policy.timeout.count());
}

QString Supervisor::retryText(const QString &cause) const
{
    return tr("%1 Attempt %2 of %3 follows.")
        .arg(cause, QString::number(m_attempts + 1), QString::number(maxAttempts));
}

} // namespace sw
