#include "core/tools/skillloader.h"

#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/textrange.h"
#include "core/base/tokens.h"
#include "core/base/tr.h"
#include "core/library/readablefiles.h"
#include "core/library/release.h"
#include "core/tools/allowedtools.h"
#include "core/tools/tool.h"

namespace sw {
namespace {

/// `name` is empty where the call added nothing to the prompt.
ToolResult skillResult(const QString &text, const QString &name = {})
{
    return {.text = text, .topic = ToolResult::Topic::Skill, .subject = name};
}

} // namespace

bool SkillLoader::ActiveSkill::isLoadedWith(const QJsonObject &values) const
{
    // Values filled in for an earlier message do not apply to this one.
    if (origin == Origin::Earlier)
        return resolved.skill.parameters.isEmpty()
               && !resolved.skill.instructions.contains("$ARGUMENTS"_L1);
    return isInSystemPrompt() || values.isEmpty() || values == resolved.choice.values;
}

SkillLoader::SkillLoader(const Setup &setup, const SkillSet &skills, const UserMessage &message)
    : m_setup(setup)
    , m_skills(skills)
    , m_message(message)
    , m_invocation(findInvocation(message.value_or(QString()), setup, skills))
{
}

Result<SkillLoader> SkillLoader::create(const Setup &setup, SkillSet skills,
                                        const UserMessage &message,
                                        const QStringList &earlierMessages)
{
    skills.mountsSkills = setup.usesWorkFolder;
    skills.offersScripts = skills.offersScripts || setup.usesWorkFolder;
    SkillLoader loader(setup, skills, message);
    Setup pinned = setup;
    QList<Offer> offers;
    if (setup.loadsOnDemand)
        offers = offersFor(setup, skills);
    for (const Offer &offer : std::as_const(offers)) {
        // An always-active skill that cannot run is only offered, or it would block every message.
        const SkillChoice &choice = offer.choice;
        if (offer.isAlwaysActive && offer.missing.isEmpty()
            && composePrompt({.skills = {choice}}, skills, message))
            pinned.skills.append(choice);
        else
            loader.m_offers.append(offer);
    }
    QHash<QString, Invocation> invocations;
    for (const QString &earlier : earlierMessages) {
        if (const std::optional<Invocation> call = findInvocation(earlier, setup, skills))
            invocations.insert(call->name, {call->name, call->arguments, true});
    }
    if (loader.m_invocation)
        invocations.insert(loader.m_invocation->name, *loader.m_invocation);
    const Result<Prompt> prompt = composePrompt(pinned, skills, message, invocations);
    if (!prompt)
        return fail(prompt.error());
    loader.m_pinnedPrompt = prompt->text;
    for (qsizetype i = 0; i < prompt->skills.size(); ++i) {
        const ResolvedSkill &resolved = prompt->skills[i];
        const bool isAlways = pinned.indexOf(resolved.choice.reference) >= setup.skills.size();
        loader.addActive(resolved, isAlways ? Origin::Always : Origin::Pinned, prompt->sections[i]);
    }
    loader.m_offers.removeIf(
        [&](const Offer &offer) { return loader.activeNamed(offer.name) != nullptr; });
    if (loader.listsAll())
        loader.m_listed = loader.m_offers;
    return loader;
}

QString SkillLoader::systemPrompt(bool withTools) const
{
    QStringList sections = {m_pinnedPrompt};
    if (withTools && canLoadMore())
        sections.append(catalogSection(m_listed, listsAll() ? 0 : m_offers.size()));
    if (m_setup.usesWorkFolder)
        sections.append(workFolderSection(!m_setup.project.isEmpty()));
    sections.removeAll(QString());
    return sections.join(sectionRule);
}

Result<ToolResult> SkillLoader::activate(const ToolCall &call)
{
    return activate(call, Origin::Loaded, m_message);
}

Result<std::optional<ToolUse>> SkillLoader::loadNamed()
{
    if (!m_invocation)
        return std::nullopt;
    if (const ActiveSkill *active = activeNamed(m_invocation->name);
        active && active->isInSystemPrompt())
        return std::nullopt;
    const QJsonObject arguments{{"name", m_invocation->name},
                                {"arguments", m_invocation->arguments}};
    m_chosen.append(m_invocation->name);
    return loadByUser({{}, activateSkillTool, compactJson(arguments)}, Origin::Named);
}

void SkillLoader::recall(ToolUse &use, const Turn &turn)
{
    if (use.result.isError || use.result.topic != ToolResult::Topic::Skill)
        return;
    QJsonObject arguments = argumentsOf(use.call).value_or(QJsonValue()).toObject();
    const QString name = presentNameOf(arguments["name"].toString(), turn.run);
    if (const ActiveSkill *active = activeNamed(name); active && active->isInSystemPrompt()) {
        use.result = skillResult("This skill is in the system prompt.");
        return;
    }
    arguments["name"] = name;
    const ToolCall call{use.call.id, use.call.name, compactJson(arguments)};
    const Result<ToolResult> loaded =
        use.isByUser ? loadByUser(call, Origin::Earlier).map([](const ToolUse &again) {
            return again.result;
        })
                     : activate(call, Origin::Earlier, turn.question.text);
    use.result = loaded ? *loaded : errorResult(loaded.error());
}

/// What the skill is called now that `run` loaded as `name`.
QString SkillLoader::presentNameOf(const QString &name, const Run &run) const
{
    const QList<UsedSkill> used = run.skills();
    const auto then = std::ranges::find(used, name, &UsedSkill::name);
    if (then == used.end() || then->id.isEmpty())
        return name;
    const CatalogEntry *atOldPath = m_skills.catalog.entryAt(then->path);
    if (atOldPath && skillIdOf(then->path) == then->id)
        return m_skills.peekOrEmpty({then->path, true}).name;
    for (const CatalogEntry &entry : m_skills.catalog.entries()) {
        if (skillIdOf(entry.skill.path) == then->id)
            return entry.skill.name;
    }
    return name;
}

Result<ToolUse> SkillLoader::loadFallback()
{
    return m_skills.peek({m_setup.fallbackSkill, true})
        .and_then([this](const ResolvedSkill &fallback) {
            const QJsonObject arguments{{"name", fallback.skill.name},
                                        {"arguments", m_message.value_or(QString())}};
            return loadByUser({{}, activateSkillTool, compactJson(arguments)}, Origin::Loaded);
        });
}

void SkillLoader::takeRanking(const Ranking &ranking,
                              std::function<Ranking(const QString &)> search)
{
    constexpr qsizetype maxSuggested = 3;
    m_isRanked = true;
    for (const QString &name : ranking.nearNames()) {
        if (m_nearest.size() < maxSuggested && findInvocation(u'/' + name, m_setup, m_skills))
            m_nearest.append(name);
    }
    if (listsAll())
        return;
    m_listed = offersRanked(m_offers, ranking);
    m_search = std::move(search);
}

bool SkillLoader::lacksSkill() const
{
    return m_setup.loadsOnDemand
           && std::ranges::count(m_active, Origin::Always, &ActiveSkill::origin) == m_active.size();
}

QList<UsedSkill> SkillLoader::used() const
{
    QList<UsedSkill> skills;
    for (const ActiveSkill &active : m_active) {
        const Skill &skill = active.resolved.skill;
        skills.append({skill.name, skill.version, skill.contentHash(), active.resolved.isDraft,
                       skill.path, active.origin, active.tokens,
                       active.isInSystemPrompt() ? QString() : skillIdOf(skill.path)});
    }
    return skills;
}

QStringList SkillLoader::warnings() const
{
    QStringList texts;
    for (const ActiveSkill &active : m_active)
        texts += deprecationsAmong({active.resolved});
    return texts;
}

const Skill *SkillLoader::primarySkill() const
{
    const QList<const ActiveSkill *> ranked = byPrecedence();
    return ranked.isEmpty() ? nullptr : &ranked.first()->resolved.skill;
}

QJsonValue SkillLoader::outputSchema() const
{
    for (const ActiveSkill *active : byPrecedence()) {
        // A skill picked for this message decides the format, even if it has no schema.
        if (const QJsonValue schema = outputSchemaOf(active->resolved.skill);
            schema.isObject() || hasChoice())
            return schema;
    }
    // A follow-up, such as "fix that", still addresses the skill that was last loaded.
    if (!m_active.isEmpty() && m_active.last().origin == Origin::Earlier)
        return outputSchemaOf(m_active.last().resolved.skill);
    return {};
}

bool SkillLoader::hasChoice() const
{
    return m_invocation || std::ranges::count(m_active, Origin::Loaded, &ActiveSkill::origin) > 0;
}

bool SkillLoader::allows(const QString &tool) const
{
    return std::ranges::all_of(m_active, [&](const ActiveSkill &active) {
        return AllowedTools(active.resolved.skill).allows(tool);
    });
}

bool SkillLoader::hasFiles() const
{
    return std::ranges::any_of(m_active,
                               [](const ActiveSkill &active) { return !active.files.isEmpty(); });
}

bool SkillLoader::hasScripts() const
{
    return std::ranges::any_of(
        m_active, [](const ActiveSkill &active) { return !scriptsAmong(active.files).isEmpty(); });
}

Result<Skill> SkillLoader::skillInUse(const QString &name) const
{
    if (const ActiveSkill *active = activeNamed(name))
        return active->resolved.skill;
    return fail(
        u"The skill \"%1\" is not in use. Load it first."_s.arg(firstCodePoints(name, 100)));
}

QList<Skill> SkillLoader::skillsInUse() const
{
    QList<Skill> skills;
    const Skill *primary = primarySkill();
    for (const ActiveSkill &active : m_active)
        skills.insert(&active.resolved.skill == primary ? 0 : skills.size(), active.resolved.skill);
    return skills;
}

QStringList SkillLoader::namesInSystemPrompt() const
{
    QStringList names;
    for (const ActiveSkill &active : m_active) {
        if (active.isInSystemPrompt())
            names.append(active.resolved.skill.name);
    }
    return names;
}

QStringList SkillLoader::filesOf(const QString &name) const
{
    const ActiveSkill *active = activeNamed(name);
    return active ? active->files : QStringList();
}

void SkillLoader::countTowardShare(const QString &name, const QString &text)
{
    if (ActiveSkill *active = activeNamed(name))
        active->tokens += estimateTokens(text);
}

bool SkillLoader::isCompatibleWith(const QString &model) const
{
    return std::ranges::all_of(m_active,
                               [&](const ActiveSkill &active) {
                                   return isCompatible(active.resolved.skill.modelHint.compatible,
                                                       model);
                               })
           && (m_offers.isEmpty() || std::ranges::any_of(m_offers, [&](const Offer &offer) {
                   return isCompatible(offer.compatibleModels, model);
               }));
}

qsizetype SkillLoader::savedTokens() const
{
    qsizetype saved = m_listed.isEmpty() ? 0 : -estimateTokens(catalogText(m_listed));
    for (const Offer &offer : m_listed) {
        if (!activeNamed(offer.name))
            saved += offer.tokens;
    }
    return std::max<qsizetype>(saved, 0);
}

bool SkillLoader::listsAll() const
{
    return m_skills.fixedCatalog || m_offers.size() <= limits::wholeCatalogSkills;
}

const SkillLoader::ActiveSkill *SkillLoader::activeNamed(const QString &name) const
{
    const auto found = std::ranges::find(
        m_active, name, [](const ActiveSkill &active) { return active.resolved.skill.name; });
    return found == m_active.end() ? nullptr : &*found;
}

SkillLoader::ActiveSkill *SkillLoader::activeNamed(const QString &name)
{
    m_active.detach(); // A copy of this loader may share the list.
    return const_cast<ActiveSkill *>(std::as_const(*this).activeNamed(name));
}

/// Excludes the skills of earlier turns, and those that are only dependencies.
QList<const SkillLoader::ActiveSkill *> SkillLoader::byPrecedence() const
{
    QList<const ActiveSkill *> ranked;
    if (const ActiveSkill *named = m_invocation ? activeNamed(m_invocation->name) : nullptr)
        ranked.append(named);
    for (auto active = m_active.crbegin(); active != m_active.crend(); ++active) {
        if (active->origin == Origin::Loaded)
            ranked.append(&*active);
    }
    for (const SkillChoice &choice : m_setup.skills) {
        const auto found =
            std::ranges::find(m_active, choice.reference, [](const ActiveSkill &active) {
                return active.resolved.choice.reference;
            });
        if (found != m_active.end() && found->origin == Origin::Pinned)
            ranked.append(&*found);
    }
    return ranked;
}

void SkillLoader::addActive(const ResolvedSkill &resolved, Origin origin, const QString &text)
{
    m_active.removeIf([&](const ActiveSkill &active) {
        return !active.isInSystemPrompt() && active.resolved.skill.path == resolved.skill.path;
    });
    m_active.append({resolved, origin, estimateTokens(text), m_skills.filesOf(resolved)});
}

Result<QString> SkillLoader::load(SkillChoice choice, Origin origin, const UserMessage &message,
                                  const std::optional<QString> &arguments)
{
    choice.isEnabled = true;
    const Result<QList<ResolvedSkill>> resolved = m_skills.resolve({.skills = {choice}});
    if (!resolved)
        return fail(resolved.error());
    QList<ResolvedSkill> added;
    QStringList sections;
    for (const ResolvedSkill &each : *resolved) {
        const bool isAskedFor = &each == &resolved->last();
        // The new text replaces the old, so it must hold all that the old one did.
        const ActiveSkill *active = isAskedFor ? nullptr : activeNamed(each.skill.name);
        if (active && active->requestedSkill != resolved->last().skill.name)
            continue;
        const Result<QString> section =
            skillSection(each, message, isAskedFor ? arguments : std::nullopt);
        if (!section)
            return section;
        added.append(each);
        sections.append(*section);
    }
    for (qsizetype i = 0; i < added.size(); ++i) {
        addActive(added[i], origin, sections[i]);
        m_active.last().requestedSkill = added.last().skill.name;
        if (!m_active.last().files.isEmpty())
            sections[i] += "\n\n" + fileList(m_active.last().files);
    }
    return sections.join(sectionRule);
}

Result<ToolResult> SkillLoader::activate(const ToolCall &call, Origin origin,
                                         const UserMessage &message)
{
    const Result<QJsonValue> arguments = argumentsOf(call);
    if (!arguments)
        return fail(arguments.error());
    const QString name = (*arguments)["name"].toString();
    const Result<QJsonValue> values =
        Parameter{.rule = {ValueType::Object}}.resolve((*arguments)["parameters"]);
    if (!values)
        return fail("parameters: " + values.error().message);
    ActiveSkill *active = activeNamed(name);
    if (active && active->isLoadedWith(values->toObject())) {
        if (active->origin == Origin::Earlier)
            active->origin = origin;
        return skillResult("This skill is loaded already. Follow its instructions above.");
    }
    // What an earlier turn loaded stays, also when nothing more is on offer.
    const QList<Offer> offers = origin == Origin::Earlier ? offersFor(m_setup, m_skills) : m_offers;
    const auto offer = std::ranges::find(offers, name, &Offer::name);
    if (offer == offers.end())
        return fail(u"There is no skill \"%1\" to load. Choose one from the catalog."_s.arg(
            firstCodePoints(name, 100)));

    if (origin == Origin::Loaded && !m_chosen.contains(name))
        m_chosen.append(name);

    SkillChoice choice = offer->choice;
    for (const QString &key : values->toObject().keys())
        choice.values.insert(key, (*values)[key]);
    const Skill skill = m_skills.loadOrEmpty(choice);
    const Result<QString> text = m_skills.checkValueNames({.skills = {choice}}).and_then([&] {
        return load(choice, origin, message, message);
    });
    if (!text)
        return fail(QString(text.error().message).replace(offer->path, name) + u'\n'
                    + parameterGuide(skill));
    QStringList parts = {*text};
    if (!offer->missing.isEmpty())
        parts.append(
            u"This computer lacks what the skill requires: %1."_s.arg(offer->missing.join(", ")));
    if (!skill.parameters.isEmpty() && !call.id.isEmpty())
        parts.append("To use other values, load the skill again. " + parameterGuide(skill));
    return skillResult(parts.join("\n\n"), name);
}

Result<ToolUse> SkillLoader::loadByUser(const ToolCall &call, Origin origin)
{
    const QJsonValue arguments = argumentsOf(call).value_or(QJsonValue());
    const QString name = arguments["name"].toString();
    const QString text = arguments["arguments"].toString();
    return choiceNamed(name, m_setup, m_skills)
        .and_then([&](const SkillChoice &choice) { return load(choice, origin, text, text); })
        .map([&](const QString &result) { return ToolUse{call, skillResult(result, name), true}; });
}

Result<QString> systemPromptFor(const Setup &setup, const SkillSet &skills,
                                const UserMessage &message, const WordRanker &ranker)
{
    return SkillLoader::create(setup, skills, message).and_then([&](SkillLoader loader) {
        if (loader.wantsRanking() && message)
            loader.takeRanking(ranker.rank(loader.routeRequest()), {});
        return loader.loadNamed().map([&](const std::optional<ToolUse> &named) {
            QStringList sections = {loader.systemPrompt(), named.value_or(ToolUse()).result.text};
            sections.removeAll(QString());
            return sections.join(sectionRule);
        });
    });
}

} // namespace sw
