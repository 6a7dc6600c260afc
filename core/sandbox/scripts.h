#pragma once

#include "core/library/toolchain.h"
#include "core/sandbox/circuitbreaker.h"
#include "core/sandbox/consentstore.h"
#include "core/store/home.h"

namespace sw {

class Providers;
class ConsentRequest;

/// Permissions granted up front, for when there is no user to ask.
struct Allowance
{
    Permissions permissions;
    bool withoutSandbox = false; ///< Run unsandboxed if no sandbox works.
};

/// What the user can do when a script lacks something. The window and the command line differ.
struct ScriptRemedies
{
    QString noSandbox;
    QString noPermission;
    QString noEnvironment;
};

/// What all runs of scripts share.
class Scripts final : public QObject
{
    Q_OBJECT

public:
    Scripts(Home home, Database &database, const Providers &providers);

    CircuitBreaker &breaker() { return m_breaker; }
    const Home &home() const { return m_home; }
    ConsentStore &consents() { return m_consents; }
    /// Reads the settings and looks at the disk, so keep the value for the length of a run.
    Toolchain toolchain() const { return Toolchain::of(m_home); }

    /// Without an allowance, stored consents apply and consentNeeded() asks for more. The default
    /// is an allowance that grants nothing.
    const std::optional<Allowance> &allowance() const { return m_allowance; }
    void setAllowance(const std::optional<Allowance> &allowance) { m_allowance = allowance; }
    const ScriptRemedies &remedies() const { return m_remedies; }
    void setRemedies(const ScriptRemedies &remedies) { m_remedies = remedies; }

    /// Fails for a variable that is not set, or that holds a provider's key.
    [[nodiscard]] Result<> checkVariable(const QString &name) const;

    /// Checks each variable. Also fails for a folder that is missing, or that holds the user's home
    /// or our own files.
    [[nodiscard]] Result<> check(const Permissions &permissions) const;

signals:
    /// The run waits until it is allowed, declined or stopped.
    void consentNeeded(sw::ConsentRequest *request);

private:
    const Home m_home;
    const Providers &m_providers;
    ConsentStore m_consents;
    CircuitBreaker m_breaker;
    std::optional<Allowance> m_allowance = Allowance();
    ScriptRemedies m_remedies;
};

} // namespace sw
