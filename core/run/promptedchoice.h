#pragma once

#include "core/run/attachment.h"
#include "core/run/skillloader.h"

namespace sw {

/// Loading on demand for a model that calls no tools. Before the answer it is asked, in short
/// requests of their own, which skill fits, for values if they are needed, which file to read and
/// which script to run.
class PromptedChoice final
{
public:
    /// The next thing to ask about the skill and its values; nothing once they are settled.
    std::optional<QString> skillQuestion(const SkillLoader &loader, const QString &message);

    /// Likewise about its files, after that.
    std::optional<QString> fileQuestion(const SkillLoader &loader, const QString &message);
    /// And last, about its scripts.
    std::optional<QString> scriptQuestion(const SkillLoader &loader, const Question &question);
    bool asksForScript() const { return m_step == Step::Script; }
    bool asksForJson() const { return m_step == Step::Values || asksForScript(); }

    /// The one that the reply to that question asks for, if any.
    QList<ToolCall> scriptCalls(const QString &reply);

    /// Does what the reply to any other question asks for.
    std::optional<ToolUse> act(SkillLoader &loader, const QString &reply);

private:
    enum class Step { Skill, Values, File, Script, Done };

    Step m_step = Step::Skill;
    QString m_skill;
    QString m_problem; ///< With the values that the skill was last given.
    QStringList m_files;
    int m_triesLeft = 2;
};

} // namespace sw
