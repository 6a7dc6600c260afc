#pragma once

#include "core/base/job.h"
#include "core/sandbox/permissions.h"
#include "core/sandbox/skillsnapshot.h"
#include "core/skill/skill.h"

namespace sw {

class Scripts;

/// Settles whether a skill's code may run, and with which permissions: by the Scripts' allowance,
/// by a stored consent, or by asking the user.
class ConsentRequest final : public Job
{
    Q_OBJECT

public:
    struct Subject
    {
        Skill skill;                                   ///< Empty for a command without a skill.
        std::shared_ptr<const SkillSnapshot> snapshot; ///< Null for such a command.
        QString script;  ///< Empty for a model's commands in a work folder.
        QString command; ///< Such a command, or the script's arguments.
        bool isByModel = false;
        Result<> sandbox;

        QString digest() const { return snapshot ? snapshot->digest() : QString(); }
    };

    ConsentRequest(Scripts &scripts, Subject subject);

    const Subject &subject() const { return m_subject; }
    const ScriptNeeds &needs() const { return m_needs; }
    /// Once it has finished.
    const Result<Permissions> &outcome() const { return m_outcome; }

    /// Finishes if the stored consent covers it, and returns whether it does.
    bool allowIfStored();
    /// Stores the consent, unless it is for running without a sandbox.
    [[nodiscard]] Result<> allow(const Permissions &permissions);
    void decline();

signals:
    /// The user is being asked.
    void asking();

private:
    void decide();
    void finishWith(const Result<Permissions> &outcome);

    Scripts &m_scripts;
    const Subject m_subject;
    const ScriptNeeds m_needs;
    Result<Permissions> m_outcome;
};

} // namespace sw
