#include "core/run/setup.h"

#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/llm/chat.h"

namespace sw {
namespace {

constexpr int setupFormat = 2;
constexpr auto formatKey = "skillwright_setup"_L1;

const QStringList ownKeys = {
    formatKey,    "base_prompt",   "skills",         "provider",       "model",    "temperature",
    "max_tokens", "reasoning",     "history_tokens", "on_demand",      "fallback", "work",
    "max_rounds", "budget_tokens", "budget_cost",    "budget_seconds", "mcp"};
constexpr auto projectKey = "project"_L1;
/// The kinds of target that a Setup file may name.
const QStringList targetKeys = {Target::flowKind, Target::clientKind};

Target targetIn(const QJsonObject &json)
{
    for (auto entry = json.begin(); entry != json.end(); ++entry) {
        if (!ownKeys.contains(entry.key()) && entry.key() != projectKey
            && !formatValue(*entry).isEmpty())
            return {entry.key(), formatValue(*entry)};
    }
    return {};
}

/// A misspelt key in a file written by hand must not silently change what is compared.
Result<> checkKeys(const QJsonObject &json, const QStringList &known)
{
    for (const QString &key : json.keys()) {
        if (!known.contains(key))
            return fail(
                Tr::tr("The key “%1” is unknown. Known here: %2.").arg(key, known.join(", ")));
    }
    return {};
}

/// Null if the key is absent.
Result<QJsonValue> field(const QJsonObject &json, const QString &key, const ValueRule &rule)
{
    return Parameter{.rule = rule}.resolve(json[key]).map_error(
        [&](const Error &error) { return Error{u"%1: %2"_s.arg(key, error.message)}; });
}

QJsonObject withoutEmpty(QJsonObject json)
{
    // Compare as QJsonValues: in Qt 6.8, any non-array value equals an empty QJsonArray.
    const QList<QJsonValue> emptyValues = {QString(), QJsonArray(), QJsonObject(), false,
                                           QJsonValue()};
    for (const QString &key : json.keys()) {
        const QJsonValue value = json[key];
        if (emptyValues.contains(value))
            json.remove(key);
    }
    return json;
}

Result<SkillChoice> choiceFromJson(const QJsonValue &entry)
{
    const QJsonObject json = entry.isObject() ? entry.toObject() : QJsonObject{{"skill", entry}};
    if (const Result<> keys =
            checkKeys(json, {"skill", "draft", "values", "from_message", "enabled"});
        !keys)
        return fail(keys.error());
    const auto draft = field(json, "draft", {ValueType::Boolean});
    const auto values = field(json, "values", {ValueType::Object});
    const auto fromMessage = field(json, "from_message", {ValueType::Array});
    const auto enabled = field(json, "enabled", {ValueType::Boolean});
    for (const auto &read : {enabled, draft, values, fromMessage}) {
        if (!read)
            return fail(read.error());
    }
    if (json["skill"].toString().isEmpty())
        return fail(Tr::tr("Each entry under “skills” needs a “skill”."));
    return SkillChoice{json["skill"].toString(), draft->toBool(), values->toObject(),
                       fromMessage->toVariant().toStringList(), enabled->toBool(true)};
}

} // namespace

Target Target::flow(const QString &reference)
{
    return reference.isEmpty() ? Target() : Target{flowKind, reference};
}

QString Target::flowReference() const
{
    return kind == flowKind ? reference : QString();
}

Target Target::client(const QString &id)
{
    return id.isEmpty() ? Target() : Target{clientKind, id};
}

QString Target::clientId() const
{
    return kind == clientKind ? reference : QString();
}

qsizetype Setup::indexOf(const QString &reference) const
{
    const auto found = std::ranges::find(skills, reference, &SkillChoice::reference);
    return found == skills.end() ? -1 : found - skills.begin();
}

Setup Setup::withReferenceChanged(const QString &oldReference, const QString &newReference) const
{
    Setup changed = *this;
    if (fallbackSkill == oldReference)
        changed.fallbackSkill = newReference;
    if (const qsizetype index = indexOf(oldReference); index >= 0) {
        if (newReference.isEmpty() || indexOf(newReference) >= 0)
            changed.skills.removeAt(index);
        else
            changed.skills[index].reference = newReference;
    }
    return changed;
}

Setup Setup::withReferencesChanged(const ReferenceMap &renames) const
{
    Setup changed = *this;
    for (SkillChoice &choice : changed.skills)
        choice.reference = renames.value(choice.reference, choice.reference);
    changed.fallbackSkill = renames.value(fallbackSkill, fallbackSkill);
    return changed;
}

Setup Setup::withProviderRenamed(const QString &oldName, const QString &newName) const
{
    Setup changed = *this;
    if (provider == oldName)
        changed.provider = newName;
    return changed;
}

QJsonObject setupToJson(const Setup &setup)
{
    QJsonArray skills;
    for (const SkillChoice &choice : setup.skills) {
        QJsonObject entry =
            withoutEmpty({{"skill", choice.reference},
                          {"draft", choice.usesDraft},
                          {"values", choice.values},
                          {"from_message", QJsonArray::fromStringList(choice.fromMessage)}});
        if (!choice.isEnabled)
            entry.insert("enabled", false);
        skills.append(entry);
    }
    QJsonObject json = samplingToJson(setup);
    json.insert(formatKey, setupFormat);
    json.insert("base_prompt", setup.basePrompt);
    json.insert("skills", skills);
    json.insert("on_demand", setup.loadsOnDemand);
    json.insert("fallback", setup.fallbackSkill);
    json.insert("work", setup.usesWorkFolder);
    json.insert(projectKey, setup.project);
    json.insert("mcp", QJsonArray::fromStringList(setup.mcpServers));
    json.insert(setup.target.kind, setup.target.reference);
    json.insert("provider", setup.provider);
    json.insert("model", setup.model);
    return withoutEmpty(json);
}

Result<Setup> setupFromJson(const QJsonObject &json)
{
    const int format = ValueRule{ValueType::Integer}.convert(json[formatKey]).value_or(0).toInt();
    if (format < 1)
        return fail(Tr::tr("This is not a Setup: it lacks “%1: 1”.").arg(formatKey));
    if (format > setupFormat)
        return fail(Tr::tr("This Setup was written by a newer Skillwright. Update to use it."));
    const auto skills = field(json, "skills", {ValueType::Array});
    const auto onDemand = field(json, "on_demand", {ValueType::Boolean});
    if (!skills || !onDemand)
        return fail(skills ? onDemand.error() : skills.error());

    const auto work = field(json, "work", {ValueType::Boolean});
    const auto mcp = field(json, "mcp", {ValueType::Array});
    if (!work || !mcp)
        return fail(work ? mcp.error() : work.error());
    Setup setup{.basePrompt = formatValue(json["base_prompt"]),
                .provider = formatValue(json["provider"]),
                .model = formatValue(json["model"]),
                .loadsOnDemand = onDemand->toBool(),
                .fallbackSkill = formatValue(json["fallback"]),
                .target = targetIn(json),
                .usesWorkFolder = work->toBool() || !targetIn(json).clientId().isEmpty(),
                .project = json[projectKey].toString(),
                .mcpServers = mcp->toVariant().toStringList()};
    for (const QJsonValue entry : skills->toArray()) {
        const Result<SkillChoice> choice = choiceFromJson(entry);
        if (!choice)
            return fail(choice.error());
        setup.skills.append(*choice);
    }
    return withSamplingFrom(json, setup);
}

Result<Setup> setupFromUserJson(const QJsonObject &json)
{
    return setupFromJson(json).and_then([&](const Setup &setup) {
        if (json.contains(Target::flowKind) && json.contains(Target::clientKind))
            return Result<Setup>(fail(Tr::tr("A flow cannot run inside a client.")));
        return checkKeys(json, ownKeys + targetKeys).map([&] { return setup; });
    });
}

QList<Parameter> samplingParameters()
{
    constexpr int maxTokenCount = 10'000'000;
    return {
        {"temperature",
         Tr::tr("From 0 to 2. Left empty, the skill's hint or the server decides."),
         {.type = ValueType::Number, .minimum = 0, .maximum = 2}},
        {"max_tokens",
         Tr::tr("The longest answer. Left empty, the skill's hint or the server decides."),
         {.type = ValueType::Integer, .minimum = 1, .maximum = maxTokenCount}},
        {"reasoning",
         Tr::tr("How hard a model that can reason should think: none, low, medium or high."),
         {.choices = QJsonArray::fromStringList(reasoningEfforts())}},
        {"history_tokens",
         Tr::tr("About how many tokens of earlier messages are sent. Left empty, all are."),
         {.type = ValueType::Integer, .minimum = 0, .maximum = maxTokenCount}},
    };
}

QList<Parameter> budgetParameters()
{
    return {
        {"max_rounds",
         Tr::tr("The most rounds of tool calls in one answer. Left empty, 50 with a work folder."),
         {.type = ValueType::Integer, .minimum = 1, .maximum = 10'000}},
        {"budget_tokens",
         Tr::tr("End an answer once its requests have used this many tokens."),
         {.type = ValueType::Integer, .minimum = 1, .maximum = 1'000'000'000}},
        {"budget_cost",
         Tr::tr("End an answer once it has cost this many US dollars."),
         {.type = ValueType::Number, .minimum = 0, .maximum = 10'000}},
        {"budget_seconds",
         Tr::tr("End an answer once it has taken this many seconds."),
         {.type = ValueType::Integer, .minimum = 1, .maximum = limits::longestCallSeconds}},
    };
}

QJsonObject samplingToJson(const Setup &setup)
{
    return withoutEmpty({{"temperature", toJson(setup.temperature)},
                         {"max_tokens", toJson(setup.maxTokens)},
                         {"reasoning", setup.reasoning},
                         {"history_tokens", toJson(setup.historyTokens)},
                         {"max_rounds", toJson(setup.maxRounds)},
                         {"budget_tokens", toJson(setup.tokenBudget)},
                         {"budget_cost", toJson(setup.costBudget)},
                         {"budget_seconds", toJson(setup.secondsBudget)}});
}

Result<Setup> withSamplingFrom(const QJsonObject &json, Setup setup)
{
    QHash<QString, QJsonValue> values;
    for (const Parameter &parameter : samplingParameters() + budgetParameters()) {
        const Result<QJsonValue> value = field(json, parameter.name, parameter.rule);
        if (!value)
            return fail(value.error());
        values.insert(parameter.name, *value);
    }
    setup.temperature = numberIn<double>(values["temperature"]);
    setup.maxTokens = numberIn<int>(values["max_tokens"]);
    setup.reasoning = values["reasoning"].toString();
    setup.historyTokens = numberIn<int>(values["history_tokens"]);
    setup.maxRounds = numberIn<int>(values["max_rounds"]);
    setup.tokenBudget = numberIn<int>(values["budget_tokens"]);
    setup.costBudget = numberIn<double>(values["budget_cost"]);
    setup.secondsBudget = numberIn<int>(values["budget_seconds"]);
    return setup;
}

WorkChoice WorkChoice::sharedBy(const QList<Setup> &setups)
{
    WorkChoice shared;
    for (const Setup &setup : setups) {
        shared.isOn = shared.isOn || setup.usesWorkFolder;
        if (shared.project.isEmpty())
            shared.project = setup.project;
    }
    return shared;
}

Setup WorkChoice::appliedTo(Setup setup) const
{
    setup.usesWorkFolder = isOn || !setup.target.clientId().isEmpty();
    setup.project = isOn ? project : QString();
    return setup;
}

} // namespace sw
