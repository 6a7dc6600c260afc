#pragma once

#include "core/library/toolchain.h"
#include "core/skill/skill.h"

namespace sw {

/// The Python virtual environment for the packages that a skill declares, and those that the user
/// added to it. Its folder is named by their hash, so it survives a skill's rename or copy, and is
/// no longer used once they change.
class VirtualEnvironment final
{
public:
    /// Its path inside the sandbox, both when it is created and when it is used, since a virtual
    /// environment's files embed their own paths.
    static inline const QString mountPoint = QStringLiteral("/venv");

    /// The environment as it would be with the requirements in `adding` too.
    VirtualEnvironment(Toolchain toolchain, const SkillInfo &skill, const QStringList &adding = {});

    const Toolchain &toolchain() const { return m_toolchain; }

    /// The requirements without the interpreter itself and without invalid entries, such as a
    /// sentence.
    const QStringList &packages() const { return m_packages; }
    bool includes(const QString &distribution) const;
    bool isNeeded() const { return !m_packages.isEmpty(); }
    QString folder() const;

    /// Those of packages() that the user added. An environment that has any also sees the packages
    /// of its Python, which the skill's scripts were using until then.
    const QStringList &addedPackages() const { return m_added; }
    /// Keeps addedPackages() for the skill, in the data folder.
    [[nodiscard]] Result<> rememberAdded() const;
    [[nodiscard]] Result<> forgetAdded() const;

    /// Whether the environment is built. False again after its Python changes version.
    bool isReady() const { return !sitePackages().isEmpty(); }
    /// Where its packages are, relative to folder(). Empty unless it is ready.
    QString sitePackages() const;

private:
    Toolchain m_toolchain;
    QStringList m_records; ///< The files that hold the added packages; the first that exists wins.
    QStringList m_packages;
    QStringList m_added;
};

/// The command line that makes the skill's environment.
QString environmentCommandFor(const SkillInfo &skill);

} // namespace sw
