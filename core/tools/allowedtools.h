#pragma once

#include "core/run/skillset.h"

namespace sw {

/// A skill's `allowed-tools`, such as `Read, Bash(git add:*)`.
class AllowedTools final
{
public:
    explicit AllowedTools(const Skill &skill);

    bool names(const QString &tool) const { return m_scopes.contains(tool.toLower()); }
    /// Whether some use of the tool is allowed.
    bool allows(const QString &tool) const;
    /// Each part of a compound command must be allowed.
    bool allowsCommand(const QString &command, const QString &skillFolder) const;
    /// `path` is absolute, as the sandbox has it.
    bool allowsPath(const QString &tool, const QString &path, const QString &skillFolder) const;
    const QString &text() const { return m_text; }

private:
    QStringList scopesOf(const QString &tool, const QString &skillFolder) const;

    QString m_text;
    QMultiHash<QString, QString> m_scopes; ///< By tool, in lower case. `*` where there is no limit.
};

/// Whether one of the Setup's skills plainly tells a model to run commands or to write files.
bool wantsWorkFolder(const Setup &setup, const SkillSet &skills);

} // namespace sw
