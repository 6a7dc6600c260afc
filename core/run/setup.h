#pragma once

#include "core/skill/parameter.h"

#include <QJsonObject>
#include <QStringList>

#include <optional>

namespace sw {

struct SkillChoice
{
    QString reference;       ///< A name, `name@range` or a path.
    bool usesDraft = false;  ///< The text in the editor, saved or not, in place of the file.
    QJsonObject values;      ///< As they were given; a run checks them against the skill.
    QStringList fromMessage; ///< Parameters that take the user's message.
    bool isEnabled = true;   ///< Otherwise it is neither sent nor on offer.

    bool operator==(const SkillChoice &) const = default;
};

/// Maps old skill references to new ones.
using ReferenceMap = QHash<QString, QString>;

/// What answers for a Setup. Each kind has a Backend.
struct Target
{
    static constexpr QLatin1StringView flowKind{"flow"};
    static constexpr QLatin1StringView clientKind{"client"};

    QString kind;      ///< Empty for our own agent, on the Setup's model.
    QString reference; ///< Which one of that kind, such as a flow's name or path.

    /// With an empty `reference`, the default target.
    static Target flow(const QString &reference);
    /// The reference if this is a flow, and otherwise empty.
    QString flowReference() const;
    /// Claude Code or Codex, by its id. With an empty one, the default target.
    static Target client(const QString &id);
    /// The id if this is a client, and otherwise empty.
    QString clientId() const;
    /// What answers with other skills, or with none. A flow cannot, since it brings its own.
    Target host() const { return client(clientId()); }

    bool operator==(const Target &) const = default;
};

/// Everything that shapes an answer. A chat and a comparison column each have one.
struct Setup
{
    QString basePrompt;
    QList<SkillChoice> skills; ///< Highest priority first.
    QString provider; ///< The name of a configured one, never a URL; empty for the default.
    QString model;
    std::optional<double> temperature;
    std::optional<int> maxTokens;
    QString reasoning;                ///< One of reasoningEfforts(); empty leaves it to the server.
    std::optional<int> historyTokens; ///< How much of the earlier turns is sent; all by default.
    bool loadsOnDemand = false;       ///< The model may load the library's other skills.
    QString fallbackSkill;            ///< The skill to load on demand when a message matches none.

    /// A flow replaces `skills`, and uses the other fields as defaults for its steps.
    Target target;
    bool usesWorkFolder = false; ///< The model gets a folder, a shell and file tools.
    QString project;             ///< What that folder is a copy of. No Setup file has this.
    QStringList mcpServers;      ///< By name. The skills may ask for more.
    // Limits on a turn with tools. They are checked between its rounds.
    std::optional<int> maxRounds;
    std::optional<int> tokenBudget;
    std::optional<double> costBudget; ///< In US dollars.
    std::optional<int> secondsBudget;

    /// -1 if no skill has that reference.
    qsizetype indexOf(const QString &reference) const;

    /// After a skill was renamed or, with an empty `newReference`, deleted.
    Setup withReferenceChanged(const QString &oldReference, const QString &newReference) const;
    /// Applies all renames at once, so two skills may swap names.
    Setup withReferencesChanged(const ReferenceMap &renames) const;
    Setup withProviderRenamed(const QString &oldName, const QString &newName) const;

    bool operator==(const Setup &) const = default;
};

/// `temperature`, `max_tokens`, `reasoning` and `history_tokens`, which are given and checked like
/// a skill's parameters.
QList<Parameter> samplingParameters();
/// Likewise `max_rounds`, `budget_tokens`, `budget_cost` and `budget_seconds`, which the next two
/// functions take too.
QList<Parameter> budgetParameters();

/// Those keys, where the Setup has them.
QJsonObject samplingToJson(const Setup &setup);

/// `setup` with the sampling that those keys of `json` give, as numbers or as typed text.
Result<Setup> withSamplingFrom(const QJsonObject &json, Setup setup);

/// The versioned format in which the database and Setup files hold a Setup.
QJsonObject setupToJson(const Setup &setup);
/// For JSON that we stored: an unknown key names the kind of the target.
Result<Setup> setupFromJson(const QJsonObject &json);
/// For JSON that a user wrote, where an unknown key is a misspelling.
Result<Setup> setupFromUserJson(const QJsonObject &json);

/// The part of a Setup that all arms of a comparison or test have in common.
struct WorkChoice
{
    bool isOn = false;
    QString project;

    static WorkChoice of(const Setup &setup) { return {setup.usesWorkFolder, setup.project}; }
    /// On if any of them is, with the first project among them.
    static WorkChoice sharedBy(const QList<Setup> &setups);
    Setup appliedTo(Setup setup) const;

    bool operator==(const WorkChoice &) const = default;
};

} // namespace sw
