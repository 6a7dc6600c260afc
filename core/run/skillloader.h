#pragma once

#include "core/run/offers.h"
#include "core/run/prompt.h"
#include "core/run/run.h"

namespace sw {

inline const QString activateSkillTool = QStringLiteral("activate_skill");
inline const QString readSkillFileTool = QStringLiteral("read_skill_file");

/// The skills of one run: those that are in its prompt, those on offer, and the tools with which a
/// model loads more. What it says to the model is not translated.
class SkillLoader final
{
public:
    /// A pinned skill keeps the arguments that an earlier `/name` gave it. Fails as composePrompt()
    /// does.
    static Result<SkillLoader> create(const Setup &setup, const SkillSet &skills,
                                      const UserMessage &message,
                                      const QStringList &earlierMessages = {});

    /// The base prompt and the pinned skills, then the catalog if the model has the tool for it.
    QString systemPrompt(bool withTools = true) const;
    QList<Tool> tools() const;

    /// Never fails: a wrong call has an error as its result, for the model to act on.
    ToolUse call(const ToolCall &call);

    /// Loads the skill that the message names with `/name`, unless it is in the prompt already.
    Result<std::optional<ToolUse>> loadNamed();

    /// Takes over what an earlier turn loaded. A skill comes with the text that it has now.
    void recall(ToolUse &use, const QString &message);

    const QList<Offer> &offers() const { return m_offers; }
    QList<UsedSkill> used() const;

    /// The skill that this answer is mainly by: the last that was loaded for it, else the first
    /// pinned.
    const Skill *leader() const;
    QJsonValue outputSchema() const;

    /// Whether the user or the model has picked a skill for this message.
    bool hasChoice() const;
    bool allows(const QString &tool) const;
    bool isCompatibleWith(const QString &model) const;
    qsizetype savedTokens() const;

    /// How many skills are not on offer because the catalog is full.
    qsizetype leftOut() const { return m_leftOut; }

private:
    using Origin = UsedSkill::Origin;

    struct Active
    {
        ResolvedSkill resolved;
        Origin origin = Origin::Pinned;
        qsizetype tokens = 0;
        QStringList files;
        QString loadedWith; ///< The skill that was asked for: this one, or one that uses it.

        /// Whether loading it with those values would add nothing.
        bool serves(const QJsonObject &values) const;
    };

    SkillLoader(const Setup &setup, const SkillSet &skills, const UserMessage &message);

    const Active *activeNamed(const QString &name) const;
    QList<const Active *> byLeadership() const;
    void remember(const ResolvedSkill &resolved, Origin origin, const QString &text);
    Result<QString> load(SkillChoice choice, Origin origin, const UserMessage &message,
                         const std::optional<QString> &arguments);
    Result<ToolUse> activate(const ToolCall &call, Origin origin, const UserMessage &message);
    Result<ToolUse> loadByUser(const ToolCall &call, Origin origin);
    Result<ToolUse> readFile(const ToolCall &call);

    Setup m_setup;
    SkillSet m_skills;
    UserMessage m_message;
    std::optional<Invocation> m_invocation;
    QString m_pinnedPrompt;
    QList<Active> m_active;
    QList<Offer> m_offers;
    qsizetype m_leftOut = 0;
};

/// The system prompt of the first request, for a model with tools, in a new conversation.
Result<QString> systemPromptFor(const Setup &setup, const SkillSet &skills,
                                const UserMessage &message);

} // namespace sw
