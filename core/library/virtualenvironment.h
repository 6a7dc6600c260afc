#pragma once

#include "core/skill/skill.h"

namespace sw {

/// The requirements that the skill declares, plus those in its requirements.txt.
QStringList pythonRequirementsOf(const SkillInfo &skill);

/// The Python virtual environment for a set of requirements. Its folder is named by their hash, so
/// it survives a skill's rename or copy, and is no longer used once they change.
class VirtualEnvironment final
{
public:
    /// Its path inside the sandbox, both when it is created and when it is used, since a virtual
    /// environment's files embed their own paths.
    static inline const QString mountPoint = QStringLiteral("/venv");

    VirtualEnvironment(QString parentFolder, const QStringList &requirements);

    /// The requirements without the interpreter itself and without invalid entries, such as a
    /// sentence.
    const QStringList &packages() const { return m_packages; }
    bool isNeeded() const { return !m_packages.isEmpty(); }
    QString folder() const;

    /// Whether the environment is built. False again after the system's Python changes version.
    bool isReady() const;

private:
    QString m_parentFolder;
    QStringList m_packages;
};

} // namespace sw
