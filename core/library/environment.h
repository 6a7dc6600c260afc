#pragma once

#include "core/library/pythonversion.h"
#include "core/skill/requirements.h"

#include <QHash>

#include <mutex>
#include <optional>

namespace sw {

/// A requirement that this computer does not meet.
struct UnmetRequirement
{
    QString name;
    QString message;
    QString command; ///< A command that the user can run to meet it; empty if unknown.
    bool isPythonPackage = false;

    bool operator==(const UnmetRequirement &) const = default;
};

/// Checks skills' requirements against this computer. Programs and packages are looked up on first
/// use, then cached. Nothing is installed or imported. The only program run is Python, to list its
/// package folders, and that blocks.
class Environment final
{
public:
    /// A Python package also counts if the skill's environment in `virtualEnvironments` has it.
    explicit Environment(QString virtualEnvironments = {})
        : m_virtualEnvironments(std::move(virtualEnvironments))
    {
    }

    /// Thread-safe.
    QList<UnmetRequirement> unmetRequirements(const Requirements &requirements);

private:
    struct Python
    {
        QString version;                       ///< Empty if Python did not answer.
        QHash<QString, QString> distributions; ///< Versions, by normalised name.
    };

    static Python inspectPython();
    bool hasProgram(const QString &name);
    std::optional<UnmetRequirement> checkPython(const PythonRequirement &requirement);

    const QString m_virtualEnvironments;
    std::mutex m_mutex;
    std::optional<Python> m_python;
    QHash<QString, bool> m_programs;
};

} // namespace sw
