#pragma once

#include "core/library/pythonversion.h"
#include "core/library/toolchain.h"

#include <QHash>

#include <mutex>
#include <optional>

namespace sw {

struct DeclaredPackages;
struct NodeDependency;
struct SkillInfo;

/// A requirement that this computer does not meet.
struct UnmetRequirement
{
    QString name;
    QString message;
    QString command; ///< A command that the user can run to meet it; empty if unknown.
    bool isPythonPackage = false;

    bool operator==(const UnmetRequirement &) const = default;
};

/// Checks skills' requirements against what their scripts would find in the sandbox. Programs and
/// packages are looked up on first use, then cached. Nothing is installed or imported. The only
/// program run is Python, to list its package folders, and that blocks.
class Environment final
{
public:
    explicit Environment(Toolchain toolchain = {})
        : m_toolchain(std::move(toolchain))
    {
    }

    /// Thread-safe.
    QList<UnmetRequirement> unmetRequirements(const SkillInfo &skill,
                                              const DeclaredPackages &declared);

private:
    struct Python
    {
        QString version;                       ///< Empty if Python did not answer.
        QHash<QString, QString> distributions; ///< Versions, by normalised name.
    };

    Python inspectPython() const;
    bool hasProgram(const QString &name);
    QList<UnmetRequirement> checkPythonPackages(const SkillInfo &skill,
                                                const QStringList &requirements,
                                                bool hasEnvironment);
    std::optional<UnmetRequirement> checkPython(const PythonRequirement &requirement);
    std::optional<UnmetRequirement> checkNode(const SkillInfo &skill,
                                              const NodeDependency &dependency) const;

    const Toolchain m_toolchain;
    std::mutex m_mutex;
    std::optional<Python> m_python;
    QHash<QString, bool> m_programs;
};

/// `word` as one word of a command that the user will paste into a shell.
QString quotedForShell(QString word);

} // namespace sw
