#include "core/compare/comparison.h"

#include "core/base/exactjson.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/base/worddiff.h"
#include "core/run/runner.h"
#include "core/run/runtext.h"

#include <QJsonArray>

namespace sw {
namespace {

Setup withoutAnySkill(Setup setup)
{
    setup.skills.clear();
    setup.target = setup.target.host();
    setup.loadsOnDemand = false;
    return setup;
}

} // namespace

bool ComparedSetup::canBeVotedOn() const
{
    return threads.value(0).value(0).isGradable();
}

QString ComparedSetup::voteKey() const
{
    const Run run = threads.value(0).value(0);
    Setup shape = run.setup;
    shape.provider = run.provider;
    shape.model = run.model;
    shape.skills.removeIf(std::not_fn(&SkillChoice::isEnabled));
    // Content hashes identify the skills, so references and draft flags are left out of the key.
    for (SkillChoice &choice : shape.skills)
        choice = {.values = choice.values, .fromMessage = choice.fromMessage};
    QJsonArray state = {setupToJson(shape)};
    if (!run.definitionHash.isEmpty())
        state.append(run.definitionHash);
    for (const UsedSkill &skill : run.skills()) {
        if (skill.origin == UsedSkill::Origin::Pinned)
            state.append(skill.contentHash);
    }
    return hashOf(state);
}

std::optional<double> ComparedSetup::agreementOfRepeats() const
{
    QStringList answers;
    double sum = 0;
    int pairs = 0;
    for (const QList<Run> &thread : threads) {
        if (thread.value(0).status != AnswerStatus::Complete)
            continue;
        for (const QString &other : std::as_const(answers))
            sum += sharedWords(other, thread.first().answer());
        pairs += int(answers.size());
        answers.append(thread.first().answer());
    }
    return pairs > 0 ? std::optional(sum / pairs) : std::nullopt;
}

qsizetype Comparison::indexOf(int columnId) const
{
    const auto found = std::ranges::find(columns, columnId, &ComparedSetup::id);
    return found == columns.end() ? -1 : found - columns.begin();
}

QList<Setup> Comparison::setups() const
{
    QList<Setup> all;
    for (const ComparedSetup &column : columns)
        all.append(column.setup);
    return all;
}

QString totalUsageSummary(const QList<Run> &runs)
{
    Run total{.usage = Usage{.cost = 0}};
    for (const Run &run : runs) {
        total.usage = total.usage + run.usage;
        total.elapsedMs += run.elapsedMs;
        total.events += run.events;
    }
    return runs.isEmpty() ? QString() : usageSummary(total);
}

QList<Setup> setupsWorthComparing(const Setup &setup, const SkillSet &skills)
{
    const Setup bare = withoutAnySkill(setup);
    Setup saved = setup;
    bool hasDraft = false;
    for (SkillChoice &choice : saved.skills) {
        hasDraft = hasDraft || skills.peek(choice).value_or(ResolvedSkill()).isDraft;
        choice.usesDraft = false;
    }
    return hasDraft ? QList{bare, saved, setup} : QList{bare, saved};
}

bool hasSameTexts(const Run &run, const Setup &setup, const SkillSet &skills, const Runner &runner)
{
    const QList<UsedSkill> used = run.skills();
    const auto hasItsText = [&](const UsedSkill &skill) {
        return skills.loadOrEmpty({skill.path, true}).contentHash() == skill.contentHash;
    };
    const auto backend = runner.backendFor(setup, skills.catalog);
    if (!backend
        || (!run.definitionHash.isEmpty()
            && run.definitionHash != hashOf((*backend)->definition())))
        return false;
    if (!(*backend)->usesSetupSkills())
        return std::ranges::all_of(used, hasItsText);
    const Result<QList<ResolvedSkill>> now = skills.resolve(setup);
    if (!now)
        return false;
    QStringList own;
    for (const ResolvedSkill &resolved : *now)
        own.append(resolved.skill.contentHash());
    QStringList pinned;
    for (const UsedSkill &skill : used) {
        if (skill.origin == UsedSkill::Origin::Pinned)
            pinned.append(skill.contentHash);
        else if (!own.contains(skill.contentHash) && !hasItsText(skill))
            return false;
    }
    return pinned == own || !(*backend)->pinsSkills();
}

QJsonArray valuesWorthTrying(const Parameter &parameter)
{
    const ValueRule &rule = parameter.rule;
    if (!rule.choices.isEmpty())
        return rule.choices;
    if (rule.type == ValueType::Boolean)
        return {true, false};
    QJsonArray values;
    for (const QJsonValue &value : {rule.minimum, parameter.defaultValue, rule.maximum}) {
        if (isNumber(value) && !values.contains(value))
            values.append(value);
    }
    return isNumber(rule.minimum) && isNumber(rule.maximum) ? values : QJsonArray();
}

Result<QList<Setup>> sweepOf(const Setup &setup, qsizetype skillIndex, const Parameter &parameter,
                             const QJsonArray &values)
{
    if (values.size() < Comparison::minColumns || values.size() > Comparison::maxColumns)
        return fail(Tr::tr("Give %1 to %2 values.")
                        .arg(Comparison::minColumns)
                        .arg(Comparison::maxColumns));
    QList<Setup> setups;
    for (const QJsonValue given : values) {
        const Result<QJsonValue> value = parameter.resolve(given);
        if (!value)
            return fail(value.error());
        SkillChoice &choice = setups.emplace_back(setup).skills[skillIndex];
        choice.values.insert(parameter.name, *value);
        choice.fromMessage.removeAll(parameter.name);
    }
    return setups;
}

Result<QList<Setup>> sweepOfModels(const QList<Setup> &setups)
{
    QList<Setup> columns;
    for (const Setup &setup : setups) {
        if (const Setup bare = withoutAnySkill(setup); bare != setup)
            columns.append(bare);
        columns.append(setup);
    }
    if (setups.size() < Comparison::minColumns || columns.size() > Comparison::maxColumns) {
        const int columnsEach = columns.size() > setups.size() ? 2 : 1;
        return fail(Tr::tr("Choose %1 to %2 models.")
                        .arg(Comparison::minColumns)
                        .arg(Comparison::maxColumns / columnsEach));
    }
    return columns;
}

} // namespace sw
