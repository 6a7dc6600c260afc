#include "core/sandbox/consentrequest.h"

#include "core/sandbox/scripts.h"

namespace sw {

ConsentRequest::ConsentRequest(Scripts &scripts, Subject subject)
    : m_scripts(scripts)
    , m_subject(std::move(subject))
    , m_needs(scriptNeedsOf(m_subject.skill))
    , m_outcome(fail(tr("Stopped."), "stopped"))
{
    startLater([this] { decide(); });
}

bool ConsentRequest::allowIfStored()
{
    if (!m_subject.sandbox)
        return false;
    const Consent consent = m_scripts.consents().of(m_subject.skill.path, m_subject.digest());
    const bool isValid =
        !consent.digest.isEmpty() && m_scripts.check(consent.permissions).has_value();
    const bool isAllowed = m_subject.isByModel
                               ? isValid && consent.scripts.contains(m_subject.script)
                               : isValid || !m_needs.asksForAnything();
    if (isAllowed)
        finishWith(isValid ? consent.permissions : Permissions());
    return isAllowed;
}

Result<> ConsentRequest::allow(const Permissions &permissions)
{
    if (!isRunning())
        return {};
    Consent consent = m_scripts.consents().of(m_subject.skill.path, m_subject.digest());
    consent.digest = m_subject.digest();
    consent.permissions = permissions.within(m_needs);
    if (m_subject.isByModel && !consent.scripts.contains(m_subject.script))
        consent.scripts.append(m_subject.script);
    return m_scripts.check(consent.permissions)
        .and_then([&] {
            return m_subject.sandbox ? m_scripts.consents().save(m_subject.skill.path, consent)
                                     : Result<>();
        })
        .map([&] { finishWith(consent.permissions); });
}

void ConsentRequest::decline()
{
    finishWith(fail(m_subject.script.isEmpty() ? tr("The user did not allow this command to run.")
                                               : tr("The user did not allow this script to run."),
                    "declined"));
}

void ConsentRequest::decide()
{
    const std::optional<Allowance> &allowance = m_scripts.allowance();
    if (allowance && !m_subject.sandbox && !allowance->withoutSandbox) {
        finishWith(fail(
            (m_subject.sandbox.error().message + u' ' + m_scripts.remedies().noSandbox).trimmed()));
    } else if (allowance) {
        finishWith(allowance->permissions);
    } else if (!allowIfStored()) {
        emit asking();
        emit m_scripts.consentNeeded(this);
    }
}

void ConsentRequest::finishWith(const Result<Permissions> &outcome)
{
    if (!isRunning())
        return;
    m_outcome = outcome.map([this](const Permissions &granted) { return granted.within(m_needs); });
    finish();
}

} // namespace sw
