#include "core/run/skillloader.h"

#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/textrange.h"
#include "core/base/tokens.h"
#include "core/base/tr.h"
#include "core/library/readablefiles.h"

namespace sw {
namespace {

ToolUse useOf(const ToolCall &call, const Result<ToolUse> &outcome)
{
    return outcome ? *outcome : refusalOf(call, outcome.error());
}

} // namespace

bool SkillLoader::Active::serves(const QJsonObject &values) const
{
    // What an earlier message filled in is not what this one asks for.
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

Result<SkillLoader> SkillLoader::create(const Setup &setup, const SkillSet &skills,
                                        const UserMessage &message,
                                        const QStringList &earlierMessages)
{
    SkillLoader loader(setup, skills, message);
    Setup pinned = setup;
    for (const Offer &offer : setup.loadsOnDemand ? offersFor(setup, skills) : QList<Offer>()) {
        // One that cannot run as it is must not block every message.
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
        loader.remember(resolved, isAlways ? Origin::Always : Origin::Pinned, prompt->sections[i]);
    }
    loader.m_offers.removeIf(
        [&](const Offer &offer) { return loader.activeNamed(offer.name) != nullptr; });
    if (loader.listsAll())
        loader.m_listed = loader.m_offers;
    return loader;
}

QString SkillLoader::systemPrompt(bool withTools) const
{
    if (!withTools || m_offers.isEmpty() || !allows(activateSkillTool))
        return m_pinnedPrompt;
    const QString catalog = catalogSection(m_listed, listsAll() ? 0 : m_offers.size());
    return m_pinnedPrompt.isEmpty() ? catalog : m_pinnedPrompt + sectionRule + catalog;
}

QList<ToolSpec> SkillLoader::tools() const
{
    QStringList pinnedFiles;
    QStringList pinnedScripts;
    bool hasFiles = false;
    for (const Active &active : m_active) {
        hasFiles |= !active.files.isEmpty();
        // A skill that is loaded names its files itself.
        if (active.files.isEmpty() || !active.isInSystemPrompt())
            continue;
        const QString &name = active.resolved.skill.name;
        pinnedFiles.append(u"The files of %1: %2"_s.arg(name, active.files.join(", ")));
        if (const QStringList scripts = scriptsAmong(active.files); !scripts.isEmpty())
            pinnedScripts.append(u"The scripts of %1: %2"_s.arg(name, scripts.join(", ")));
    }

    QList<ToolSpec> tools;
    const bool canActivate = !m_offers.isEmpty() && allows(activateSkillTool);
    if (canActivate)
        tools.append(declareActivate(listsAll() ? m_offers : QList<Offer>()));
    if (canActivate && !listsAll())
        tools.append(declareSearch());
    if ((canActivate || hasFiles) && allows(readSkillFileTool))
        tools.append(declareReadFile(pinnedFiles));
    if ((canActivate || hasScripts()) && mayRunScripts())
        tools.append(declareRunScript(pinnedScripts));
    return tools;
}

ToolUse SkillLoader::call(const ToolCall &call)
{
    const bool isSearch = call.name == searchSkillsTool && m_search;
    if (!isSearch && call.name != activateSkillTool && call.name != readSkillFileTool)
        return useOf(call,
                     fail(u"There is no tool \"%1\"."_s.arg(firstCodePoints(call.name, 100))));
    if (!allows(isSearch ? activateSkillTool : call.name))
        return useOf(call, fail("A skill that is in use does not allow this tool."));
    if (isSearch)
        return useOf(call, search(call));
    return useOf(call, call.name == activateSkillTool ? activate(call, Origin::Loaded, m_message)
                                                      : readFile(call));
}

Result<std::optional<ToolUse>> SkillLoader::loadNamed()
{
    if (!m_invocation)
        return std::nullopt;
    if (const Active *active = activeNamed(m_invocation->name);
        active && active->isInSystemPrompt())
        return std::nullopt;
    const QJsonObject arguments{{"name", m_invocation->name},
                                {"arguments", m_invocation->arguments}};
    m_chosen.append(m_invocation->name);
    return loadByUser({{}, activateSkillTool, compactJson(arguments)}, Origin::Named);
}

void SkillLoader::recall(ToolUse &use, const QString &message)
{
    if (use.isError || use.call.name != activateSkillTool)
        return;
    const ToolCall call = use.call;
    const QString name = argumentsOf(call).value_or(QJsonValue())["name"].toString();
    const Active *active = activeNamed(name);
    if (active && active->isInSystemPrompt())
        use = {call, "This skill is in the system prompt."};
    else
        use = useOf(call, use.isByUser ? loadByUser(call, Origin::Earlier)
                                       : activate(call, Origin::Earlier, message));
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
    constexpr qsizetype mostSuggested = 3;
    for (const QString &name : ranking.nearNames()) {
        if (m_nearest.size() < mostSuggested && findInvocation(u'/' + name, m_setup, m_skills))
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
           && std::ranges::count(m_active, Origin::Always, &Active::origin) == m_active.size();
}

QList<UsedSkill> SkillLoader::used() const
{
    QList<UsedSkill> skills;
    for (const Active &active : m_active) {
        const Skill &skill = active.resolved.skill;
        skills.append({skill.name, skill.version, skill.contentHash(), active.resolved.isDraft,
                       skill.path, active.origin, active.tokens});
    }
    return skills;
}

QStringList SkillLoader::warnings() const
{
    QStringList texts;
    for (const Active &active : m_active)
        texts += deprecationsAmong({active.resolved});
    return texts;
}

const Skill *SkillLoader::leader() const
{
    const QList<const Active *> ranked = byLeadership();
    return ranked.isEmpty() ? nullptr : &ranked.first()->resolved.skill;
}

QJsonValue SkillLoader::outputSchema() const
{
    for (const Active *active : byLeadership()) {
        // A skill that was picked for this message answers in its own way, with a schema or
        // without.
        if (const QJsonValue schema = outputSchemaOf(active->resolved.skill);
            schema.isObject() || hasChoice())
            return schema;
    }
    // A follow-up, such as "fix that", is still to the skill that was last loaded.
    if (!m_active.isEmpty() && m_active.last().origin == Origin::Earlier)
        return outputSchemaOf(m_active.last().resolved.skill);
    return {};
}

bool SkillLoader::hasChoice() const
{
    return m_invocation || std::ranges::count(m_active, Origin::Loaded, &Active::origin) > 0;
}

bool SkillLoader::allows(const QString &tool) const
{
    return std::ranges::all_of(
        m_active, [&](const Active &active) { return allowsTool(active.resolved.skill, tool); });
}

bool SkillLoader::hasScripts() const
{
    return std::ranges::any_of(
        m_active, [](const Active &active) { return !scriptsAmong(active.files).isEmpty(); });
}

Result<Skill> SkillLoader::skillInUse(const QString &name) const
{
    if (const Active *active = activeNamed(name))
        return active->resolved.skill;
    return fail(
        u"The skill \"%1\" is not in use. Load it first."_s.arg(firstCodePoints(name, 100)));
}

bool SkillLoader::isCompatibleWith(const QString &model) const
{
    return std::ranges::all_of(m_active,
                               [&](const Active &active) {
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
    for (const Offer &offer : m_listed)
        saved += activeNamed(offer.name) ? 0 : offer.tokens;
    return std::max<qsizetype>(saved, 0);
}

bool SkillLoader::listsAll() const
{
    return m_offers.size() <= limits::wholeCatalogSkills;
}

const SkillLoader::Active *SkillLoader::activeNamed(const QString &name) const
{
    const auto found = std::ranges::find(
        m_active, name, [](const Active &active) { return active.resolved.skill.name; });
    return found == m_active.end() ? nullptr : &*found;
}

/// Without the skills of earlier turns, and those that are there only because another uses them.
QList<const SkillLoader::Active *> SkillLoader::byLeadership() const
{
    QList<const Active *> ranked;
    if (const Active *named = m_invocation ? activeNamed(m_invocation->name) : nullptr)
        ranked.append(named);
    for (auto active = m_active.crbegin(); active != m_active.crend(); ++active) {
        if (active->origin == Origin::Loaded)
            ranked.append(&*active);
    }
    for (const SkillChoice &choice : m_setup.skills) {
        const auto found = std::ranges::find(m_active, choice.reference, [](const Active &active) {
            return active.resolved.choice.reference;
        });
        if (found != m_active.end() && found->origin == Origin::Pinned)
            ranked.append(&*found);
    }
    return ranked;
}

void SkillLoader::remember(const ResolvedSkill &resolved, Origin origin, const QString &text)
{
    m_active.removeIf([&](const Active &active) {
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
        const Active *active = isAskedFor ? nullptr : activeNamed(each.skill.name);
        if (active && active->loadedWith != resolved->last().skill.name)
            continue;
        const Result<QString> section =
            skillSection(each, message, isAskedFor ? arguments : std::nullopt);
        if (!section)
            return section;
        added.append(each);
        sections.append(*section);
    }
    for (qsizetype i = 0; i < added.size(); ++i) {
        remember(added[i], origin, sections[i]);
        m_active.last().loadedWith = added.last().skill.name;
        if (!m_active.last().files.isEmpty())
            sections[i] += "\n\n" + fileList(m_active.last().files);
    }
    return sections.join(sectionRule);
}

Result<ToolUse> SkillLoader::activate(const ToolCall &call, Origin origin,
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
    const Active *active = activeNamed(name);
    if (active && active->serves(values->toObject())) {
        if (active->origin == Origin::Earlier)
            m_active[active - m_active.constData()].origin = origin;
        return ToolUse{call, "This skill is loaded already. Follow its instructions above."};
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
    return ToolUse{call, parts.join("\n\n"), false, name};
}

Result<ToolUse> SkillLoader::loadByUser(const ToolCall &call, Origin origin)
{
    const QJsonValue arguments = argumentsOf(call).value_or(QJsonValue());
    const QString name = arguments["name"].toString();
    const QString text = arguments["arguments"].toString();
    return choiceNamed(name, m_setup, m_skills)
        .and_then([&](const SkillChoice &choice) { return load(choice, origin, text, text); })
        .map([&](const QString &result) { return ToolUse{call, result, false, name, true}; });
}

Result<ToolUse> SkillLoader::search(const ToolCall &call) const
{
    const QString query = argumentsOf(call).value_or(QJsonValue())["query"].toString();
    if (query.trimmed().isEmpty())
        return fail("Give some words to search for, as \"query\".");
    const QList<Offer> found = offersRanked(m_offers, m_search(query));
    return ToolUse{call, found.isEmpty() ? u"No skill has these words."_s : catalogText(found)};
}

Result<ToolUse> SkillLoader::readFile(const ToolCall &call)
{
    const Result<QJsonValue> arguments = argumentsOf(call);
    if (!arguments)
        return fail(arguments.error());
    const QString name = (*arguments)["skill"].toString((*arguments)["name"].toString());
    const Active *active = activeNamed(name);
    if (!active)
        return fail(skillInUse(name).error());
    const QString path = (*arguments)["path"].toString();
    const Result<QString> text = readFileOfSkill(active->resolved.skill, path);
    if (!text)
        return fail(text.error().message + u'\n' + fileList(active->files));

    const qsizetype offset = std::clamp<qint64>(
        ValueRule{ValueType::Integer}.convert((*arguments)["offset"]).value_or(0).toInteger(), 0,
        text->size());
    const QString part = partOfFile(*text, offset);
    m_active[active - m_active.constData()].tokens += estimateTokens(part);
    return ToolUse{call, part.isEmpty() ? u"[The file is empty.]"_s : part, false,
                   name + u'/' + path + (offset > 0 ? u" @%1"_s.arg(offset) : QString())};
}

Result<QString> systemPromptFor(const Setup &setup, const SkillSet &skills,
                                const UserMessage &message, const WordRanker &ranker)
{
    return SkillLoader::create(setup, skills, message).and_then([&](SkillLoader loader) {
        if (loader.wantsRanking() && message)
            loader.takeRanking(ranker.rank(loader.routeRequest()), {});
        return loader.loadNamed().map([&](const std::optional<ToolUse> &named) {
            QStringList sections = {loader.systemPrompt(), named.value_or(ToolUse()).result};
            sections.removeAll(QString());
            return sections.join(sectionRule);
        });
    });
}

} // namespace sw
