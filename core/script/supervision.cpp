#include "core/script/supervision.h"

namespace sw {

Supervision::Supervision(Health &health, Terms terms)
    : m_health(health)
    , m_terms(std::move(terms))
{
    m_deadline.setSingleShot(true);
    m_deadline.setTimerType(Qt::PreciseTimer);
    m_deadline.callOnTimeout(this, [this] {
        m_hasTimedOut = true;
        emit timedOut();
    });
    m_delay.setSingleShot(true);
    m_delay.callOnTimeout(this, &Supervision::retryDue);
}

Result<> Supervision::admit() const
{
    Result<> admitted;
    for (const Callee &callee : m_terms.callees) {
        if (admitted && !m_terms.ignoresPause && !m_terms.isTest)
            admitted = m_health.admit(callee);
    }
    return admitted;
}

void Supervision::beginAttempt()
{
    ++m_attempts;
    m_clock.setRunning(true);
    m_hasTimedOut = false;
    m_deadline.start(m_terms.timeout);
}

bool Supervision::endAttempt(CallOutcome outcome, bool mayRetry)
{
    m_deadline.stop();
    if (outcome == CallOutcome::Failed && mayRetry && m_terms.isIdempotent
        && m_attempts < maxAttempts) {
        m_delay.start(m_attempts * std::chrono::milliseconds(500));
        return true;
    }
    for (const Callee &callee : m_terms.isTest ? QList<Callee>() : m_terms.callees)
        m_health.record(callee, m_terms.kind, outcome, m_clock.elapsedMs());
    return false;
}

void Supervision::setSuspended(bool isSuspended)
{
    m_clock.setRunning(!isSuspended);
    if (isSuspended && m_deadline.isActive()) {
        m_timeLeft = m_deadline.remainingTimeAsDuration();
        m_deadline.stop();
    } else if (!isSuspended && m_timeLeft) {
        m_deadline.start(*std::exchange(m_timeLeft, {}));
    }
}

void Supervision::cancel()
{
    m_deadline.stop();
    m_delay.stop();
}

QString Supervision::timeoutText() const
{
    return tr("It passed the limit of %L1 s.").arg(m_terms.timeout.count());
}

QString Supervision::retryText(const QString &cause) const
{
    return tr("%1 Attempt %2 of %3 follows.")
        .arg(cause, QString::number(m_attempts + 1), QString::number(maxAttempts));
}

} // namespace sw
