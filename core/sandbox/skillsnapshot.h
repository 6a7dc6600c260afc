#pragma once

#include "core/sandbox/scratchfolder.h"

#include <QStringList>

#include <memory>

namespace sw {

struct Skill;

/// The copy of a skill that its script sees. What runs is thus what the user agreed to, whatever
/// happens to the original meanwhile.
class SkillSnapshot final
{
public:
    /// Includes the skill's unsaved files and excludes its private ones. This blocks.
    static Result<std::shared_ptr<const SkillSnapshot>> create(const Skill &skill);
    /// The same, but one that is still in use is taken again if the skill has not changed.
    static Result<std::shared_ptr<const SkillSnapshot>> shared(const Skill &skill);

    QString path() const { return m_folder.path(); }
    const QStringList &files() const { return m_files; }
    /// The files that were left out.
    const QStringList &heldBack() const { return m_heldBack; }
    /// Changes with any file that a script can see.
    const QString &digest() const { return m_digest; }

private:
    Result<> copyFrom(const Skill &skill);

    ScratchFolder m_folder;
    QStringList m_files;
    QStringList m_heldBack;
    QString m_digest;
};

} // namespace sw
