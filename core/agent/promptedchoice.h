#pragma once

#include "core/run/attachment.h"
#include "core/tools/skillloader.h"

namespace sw {

/// Loading on demand for a model that calls no tools. Before the answer it is asked, in short
/// requests of their own, which skill fits, for values if they are needed, which file to read and
/// which script to run.
class PromptedChoice final
{
public:
    /// The next thing to ask about the skill and its values; nothing once they are settled.
    std::optional<QString> skillQuestion(const SkillLoader &loader, const QString &message);

    /// Which of the skill's files to read. Call once skillQuestion() returns nothing.
    std::optional<QString> fileQuestion(const SkillLoader &loader, const QString &message);
    /// Which script to run. Call once fileQuestion() returns nothing.
    std::optional<QString> scriptQuestion(const SkillLoader &loader, const Question &question);
    bool asksForJson() const { return m_step == Step::Values || m_step == Step::Script; }

    /// The call that the reply to the last question asks for, if any.
    std::optional<ToolCall> takeReply(const SkillLoader &loader, const QString &reply);
    /// Takes the result of that call. If a skill lacked values, the next question asks for them.
    void takeResult(const ToolResult &result);

private:
    enum class Step { Skill, Values, File, Script, Done };

    std::optional<ToolCall> skillCall(const SkillLoader &loader, const QString &reply);
    std::optional<ToolCall> fileCall(const QString &reply);
    std::optional<ToolCall> scriptCall(const QString &reply);

    Step m_step = Step::Skill;
    QString m_skill;
    QString m_lastError; ///< The error from the last attempt to load the skill.
    QStringList m_files;
    int m_triesLeft = 2;
};

} // namespace sw
