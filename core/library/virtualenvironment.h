#pragma once

#include "core/skill/skill.h"

namespace sw {

/// Those that the skill declares, and those of the requirements.txt beside it.
QStringList pythonRequirementsOf(const SkillInfo &skill);

/// The place of the Python packages for some requirements. It is named after them, so it follows a
/// skill that is renamed or copied, and no longer counts once they change.
class VirtualEnvironment final
{
public:
    /// Where it is made and used in the sandbox, since its files hold their own paths.
    static inline const QString mountPoint = QStringLiteral("/venv");

    VirtualEnvironment(QString parentFolder, const QStringList &requirements);

    /// Without the interpreter itself, and without what is no requirement, such as a sentence.
    const QStringList &packages() const { return m_packages; }
    bool isNeeded() const { return !m_packages.isEmpty(); }
    QString folder() const;

    /// Not once the system has moved on to another Python.
    bool isReady() const;

private:
    QString m_parentFolder;
    QStringList m_packages;
};

} // namespace sw
