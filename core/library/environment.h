#pragma once

#include "core/skill/requirements.h"

#include <QHash>

#include <mutex>
#include <optional>

namespace sw {

/// A requirement that this computer does not meet.
struct Shortfall
{
    QString name;
    QString message;
    QString command; ///< What meets it, for the user to run. Empty if we do not know.

    bool operator==(const Shortfall &) const = default;
};

/// What is installed here. It looks once, and only when a skill asks. Nothing is installed or
/// imported, and no program is run but Python, to say where its packages are. That blocks.
class Environment final
{
public:
    /// Safe on any thread.
    QList<Shortfall> shortfalls(const Requirements &requirements);

private:
    struct Python
    {
        QString version;                       ///< Empty if it did not answer.
        QHash<QString, QString> distributions; ///< Versions, by normalised name.
    };

    static Python inspectPython();
    bool hasProgram(const QString &name);
    std::optional<Shortfall> checkPython(const QString &requirement);

    std::mutex m_mutex;
    std::optional<Python> m_python;
    QHash<QString, bool> m_programs;
};

} // namespace sw
