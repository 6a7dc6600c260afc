#pragma once

#include "core/run/prompt.h"
#include "core/run/run.h"
#include "core/run/runrequest.h"
#include "core/tools/skilltext.h"

namespace sw {

/// The skills of one run: those in use, and those on offer. The skill tools act on it. What it says
/// to the model is not translated.
class SkillLoader final
{
public:
    /// A pinned skill keeps the arguments that an earlier `/name` gave it. Fails as composePrompt()
    /// does.
    static Result<SkillLoader> create(const Setup &setup, SkillSet skills,
                                      const UserMessage &message,
                                      const QStringList &earlierMessages = {});

    /// The base prompt and the pinned skills, then the catalog if the model has the tool for it.
    QString systemPrompt(bool withTools = true) const;
    /// Carries out the model's `activate_skill`. An error is for the model to act on.
    Result<ToolResult> activate(const ToolCall &call);

    /// Loads the skill that the message names with `/name`, unless it is in the prompt already.
    Result<std::optional<ToolUse>> loadNamed();

    /// Reloads a skill that an earlier turn loaded, and updates `use` with its current text.
    void recall(ToolUse &use, const Turn &turn);

    /// For a message that no skill matches. The call is attributed to the user, who chose the
    /// fallback.
    Result<ToolUse> loadFallback();

    /// Whether there is a choice for the model to make, for which the skills should be ranked.
    bool wantsRanking() const { return !m_offers.isEmpty() && !m_invocation && !m_isRanked; }
    RouteRequest routeRequest() const
    {
        return routeRequestFor(m_message.value_or(QString()), m_offers, m_skills);
    }

    /// In a library too large to list, the ranking becomes the catalog and `search` serves the
    /// model's searches.
    void takeRanking(const Ranking &ranking, std::function<Ranking(const QString &)> search);

    bool canLoadMore() const { return !m_offers.isEmpty() && allows(activateSkillTool); }
    /// Whether the library is small enough for the catalog to have every skill on offer.
    bool listsAll() const;
    bool canSearch() const { return bool(m_search); }
    QList<Offer> search(const QString &query) const
    {
        return offersRanked(m_offers, m_search(query));
    }
    /// What the catalog shows.
    const QList<Offer> &listed() const { return m_listed; }

    /// The best matches of the ranking that the user could call by name.
    const QStringList &nearest() const { return m_nearest; }

    /// The skills that were asked for in this turn, also with values that were refused.
    const QStringList &chosen() const { return m_chosen; }

    /// Whether skills load on demand, and none is in use but those that always are.
    bool lacksSkill() const;
    QList<UsedSkill> used() const;

    /// A warning for each deprecated skill in use.
    QStringList warnings() const;

    /// The answer's primary skill: the one invoked with `/name`, else the last one loaded in this
    /// turn, else the first pinned one.
    const Skill *primarySkill() const;
    QJsonValue outputSchema() const;

    /// Whether the user or the model has picked a skill for this message.
    bool hasChoice() const;
    bool allows(const QString &tool) const;
    bool hasFiles() const;
    bool hasScripts() const;
    bool mayRunScripts() const { return m_skills.offersScripts && allows(runSkillScriptTool); }
    Result<Skill> skillInUse(const QString &name) const;
    /// The primary one first.
    QList<Skill> skillsInUse() const;
    QStringList namesInSystemPrompt() const;
    /// The files of a skill in use that a model may read.
    QStringList filesOf(const QString &name) const;
    /// Adds `text` to that skill's share of the prompt.
    void countTowardShare(const QString &name, const QString &text);
    bool isCompatibleWith(const QString &model) const;
    qsizetype savedTokens() const;

private:
    using Origin = UsedSkill::Origin;

    struct ActiveSkill
    {
        ResolvedSkill resolved;
        Origin origin = Origin::Pinned;
        qsizetype tokens = 0;
        QStringList files;
        QString requestedSkill; ///< The skill that was asked for: this one, or one that uses it.

        bool isInSystemPrompt() const
        {
            return origin == Origin::Pinned || origin == Origin::Always;
        }

        /// Whether loading it with those values would add nothing.
        bool isLoadedWith(const QJsonObject &values) const;
    };

    SkillLoader(const Setup &setup, const SkillSet &skills, const UserMessage &message);

    const ActiveSkill *activeNamed(const QString &name) const;
    ActiveSkill *activeNamed(const QString &name);
    QString presentNameOf(const QString &name, const Run &run) const;
    QList<const ActiveSkill *> byPrecedence() const;
    void addActive(const ResolvedSkill &resolved, Origin origin, const QString &text);
    Result<QString> load(SkillChoice choice, Origin origin, const UserMessage &message,
                         const std::optional<QString> &arguments);
    Result<ToolResult> activate(const ToolCall &call, Origin origin, const UserMessage &message);
    Result<ToolUse> loadByUser(const ToolCall &call, Origin origin);

    Setup m_setup;
    SkillSet m_skills;
    UserMessage m_message;
    std::optional<Invocation> m_invocation;
    QString m_pinnedPrompt;
    QList<ActiveSkill> m_active;
    QList<Offer> m_offers;
    QList<Offer> m_listed;
    QStringList m_nearest;
    QStringList m_chosen;
    bool m_isRanked = false;
    std::function<Ranking(const QString &)> m_search;
};

/// The system prompt of the first request, for a model with tools, in a new conversation.
Result<QString> systemPromptFor(const Setup &setup, const SkillSet &skills,
                                const UserMessage &message, const WordRanker &ranker);

} // namespace sw
