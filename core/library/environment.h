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
    QString command; ///< What meets it, for the user to run. Empty if we do not know.
    bool isPythonPackage = false;

    bool operator==(const UnmetRequirement &) const = default;
};

/// What is installed here. It looks once, and only when a skill asks. Nothing is installed or
/// imported, and no program is run but Python, to say where its packages are. That blocks.
class Environment final
{
public:
    /// Python packages also count if a virtual environment in that folder has them.
    explicit Environment(QString virtualEnvironments = {})
        : m_virtualEnvironments(std::move(virtualEnvironments))
    {
    }

    /// Safe on any thread.
    QList<UnmetRequirement> shortfalls(const Requirements &requirements);

private:
    struct Python
    {
        QString version;                       ///< Empty if it did not answer.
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
