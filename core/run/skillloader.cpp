#include "core/run/skillloader.h"

#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/tokens.h"
#include "core/base/tr.h"
#include "core/library/readablefiles.h"
#include "core/skill/fields.h"

#include <QRegularExpression>

namespace sw {
namespace {

constexpr qsizetype charactersPerRead = 60'000;

QJsonObject objectSchema(const QJsonObject &properties, const QJsonArray &required)
{
    return {{"type", "object"}, {"properties", properties}, {"required", required}};
}

Result<QJsonValue> argumentsOf(const ToolCall &call)
{
    const Result<QJsonValue> json =
        parseJson(call.arguments.trimmed().isEmpty() ? "{}" : call.arguments.toUtf8());
    if (!json || !json->isObject())
        return fail("The arguments are not a JSON object.");
    return json;
}

QString parameterGuide(const Skill &skill)
{
    QStringList lines;
    for (const Parameter &parameter : skill.parameters) {
        QStringList facts = {typeName(parameter.rule.type)};
        if (parameter.required && parameter.defaultValue.isNull() && !parameter.takesMessage)
            facts.append("required");
        for (const char *attribute : {"enum", "minimum", "maximum", "pattern", "default"}) {
            if (const QJsonValue value =
                    fieldValue(skill, {"parameters", parameter.name, attribute});
                !value.isNull())
                facts.append(u"%1 %2"_s.arg(attribute, compactJson(value)));
        }
        lines.append(u"- %1 (%2) %3"_s
                         .arg(parameter.name, facts.join("; "), parameter.description.simplified())
                         .trimmed());
    }
    return lines.isEmpty() ? u"It has no parameters."_s : "Its parameters:\n" + lines.join(u'\n');
}

QString fileList(const QStringList &files)
{
    return "<skill_files>\n" + files.join(u'\n').toHtmlEscaped() + "\n</skill_files>";
}

ToolUse useOf(const ToolCall &call, const Result<ToolUse> &outcome)
{
    return outcome ? *outcome : ToolUse{call, "Error: " + outcome.error().message, true};
}

} // namespace

bool SkillLoader::Active::serves(const QJsonObject &values) const
{
    // What an earlier message filled in is not what this one asks for.
    if (origin == Origin::Earlier)
        return resolved.skill.parameters.isEmpty()
               && !resolved.skill.instructions.contains("$ARGUMENTS"_L1);
    return origin <= Origin::Always || values.isEmpty() || values == resolved.choice.values;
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
        const SkillChoice choice{offer.path, true};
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
    loader.m_leftOut = loader.m_offers.size() - offersThatFit(loader.m_offers);
    loader.m_offers.resize(loader.m_offers.size() - loader.m_leftOut);
    return loader;
}

QString SkillLoader::systemPrompt(bool withTools) const
{
    if (!withTools || m_offers.isEmpty() || !allows(activateSkillTool))
        return m_pinnedPrompt;
    const QString catalog =
        "# More skills\n\nWhen a request matches the description of one of these skills, call "
        + activateSkillTool
        + " with its name before you answer, and follow the instructions that it returns.\n\n"
        + catalogText(m_offers);
    return m_pinnedPrompt.isEmpty() ? catalog : m_pinnedPrompt + sectionRule + catalog;
}

QList<Tool> SkillLoader::tools() const
{
    QJsonArray names;
    for (const Offer &offer : m_offers)
        names.append(offer.name);
    QString reading = "Reads one of the files of a skill that is in use.";
    bool hasFiles = false;
    for (const Active &active : m_active) {
        hasFiles |= !active.files.isEmpty();
        // A skill that is loaded names its files itself.
        if (!active.files.isEmpty() && active.origin <= Origin::Always)
            reading +=
                u"\nThe files of %1: %2"_s.arg(active.resolved.skill.name, active.files.join(", "));
    }

    QList<Tool> tools;
    const bool canActivate = !names.isEmpty() && allows(activateSkillTool);
    if (canActivate) {
        // The values are text, since Gemini leaves an object empty that declares no properties.
        tools.append(
            {activateSkillTool,
             "Loads a skill, and returns its instructions and the names of its files.",
             objectSchema({{"name", QJsonObject{{"type", "string"}, {"enum", names}}},
                           {"parameters",
                            QJsonObject{{"type", "string"},
                                        {"description", "A JSON object with values for the skill's "
                                                        "parameters, by name. Optional."}}}},
                          {"name"})});
    }
    if ((canActivate || hasFiles) && allows(readSkillFileTool)) {
        tools.append(
            {readSkillFileTool, reading,
             objectSchema(
                 {{"skill", QJsonObject{{"type", "string"}}},
                  {"path", QJsonObject{{"type", "string"},
                                       {"description", "Relative to the skill's folder."}}},
                  {"offset",
                   QJsonObject{{"type", "integer"},
                               {"description", "The character to go on from, in a long file."}}}},
                 {"skill", "path"})});
    }
    return tools;
}

ToolUse SkillLoader::call(const ToolCall &call)
{
    if (call.name != activateSkillTool && call.name != readSkillFileTool)
        return useOf(call, fail(u"There is no tool \"%1\"."_s.arg(call.name.left(100))));
    if (!allows(call.name))
        return useOf(call, fail("A skill that is in use does not allow this tool."));
    return useOf(call, call.name == activateSkillTool ? activate(call, Origin::Loaded, m_message)
                                                      : readFile(call));
}

Result<std::optional<ToolUse>> SkillLoader::loadNamed()
{
    if (!m_invocation)
        return std::nullopt;
    if (const Active *active = activeNamed(m_invocation->name);
        active && active->origin <= Origin::Always)
        return std::nullopt;
    const QJsonObject arguments{{"name", m_invocation->name},
                                {"arguments", m_invocation->arguments}};
    return loadByUser({{}, activateSkillTool, compactJson(arguments)}, Origin::Named);
}

void SkillLoader::recall(ToolUse &use, const QString &message)
{
    if (use.isError || use.call.name != activateSkillTool)
        return;
    const ToolCall call = use.call;
    const QString name = argumentsOf(call).value_or(QJsonValue())["name"].toString();
    const Active *active = activeNamed(name);
    if (active && active->origin <= Origin::Always)
        use = {call, "This skill is in the system prompt."};
    else
        use = useOf(call, use.isByUser ? loadByUser(call, Origin::Earlier)
                                       : activate(call, Origin::Earlier, message));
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
        const YamlNode &schema = nodeOfField(active->resolved.skill.yaml, u"output");
        if (schema.isMapping() || hasChoice())
            return schema.toJson();
    }
    // A follow-up, such as "fix that", is still to the skill that was last loaded.
    if (!m_active.isEmpty() && m_active.last().origin == Origin::Earlier)
        return nodeOfField(m_active.last().resolved.skill.yaml, u"output").toJson();
    return {};
}

bool SkillLoader::hasChoice() const
{
    return m_invocation || std::ranges::count(m_active, Origin::Loaded, &Active::origin) > 0;
}

bool SkillLoader::allows(const QString &tool) const
{
    static const QRegularExpression separator(uR"([\s,，(]+)"_s);
    return std::ranges::all_of(m_active, [&](const Active &active) {
        const QStringList named =
            formatValue(active.resolved.skill.yaml["allowed-tools"].toJsonText()).split(separator);
        // Most lists name the tools of other programs, and say nothing about ours.
        return named.contains(tool)
               || (!named.contains(activateSkillTool) && !named.contains(readSkillFileTool));
    });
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
    qsizetype saved = m_offers.isEmpty() ? 0 : -estimateTokens(catalogText(m_offers));
    for (const Offer &offer : m_offers)
        saved += activeNamed(offer.name) ? 0 : offer.tokens;
    return std::max<qsizetype>(saved, 0);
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
        return active.origin > Origin::Always && active.resolved.skill.path == resolved.skill.path;
    });
    m_active.append({resolved, origin, estimateTokens(text), readableFiles(resolved.skill)});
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
            name.left(100)));

    const SkillChoice choice{offer->path, true, values->toObject()};
    const Skill skill = m_skills.load(choice).value_or(ResolvedSkill()).skill;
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

Result<ToolUse> SkillLoader::readFile(const ToolCall &call)
{
    const Result<QJsonValue> arguments = argumentsOf(call);
    if (!arguments)
        return fail(arguments.error());
    const QString name = (*arguments)["skill"].toString((*arguments)["name"].toString());
    const Active *active = activeNamed(name);
    if (!active)
        return fail(u"The skill \"%1\" is not in use. Load it first."_s.arg(name.left(100)));
    const QString path = (*arguments)["path"].toString();
    const Result<QString> text = readFileOfSkill(active->resolved.skill, path);
    if (!text)
        return fail(text.error().message + u'\n' + fileList(active->files));

    const qsizetype offset =
        std::clamp<qint64>((*arguments)["offset"].toVariant().toLongLong(), 0, text->size());
    QString part = text->mid(offset, charactersPerRead);
    if (const qsizetype end = offset + part.size(); end < text->size())
        part += u"\n\n[The file goes on. Read it with the offset %1.]"_s.arg(end);
    m_active[active - m_active.constData()].tokens += estimateTokens(part);
    return ToolUse{call, part.isEmpty() ? u"[The file is empty.]"_s : part, false,
                   name + u'/' + path + (offset > 0 ? u" @%1"_s.arg(offset) : QString())};
}

Result<QString> systemPromptFor(const Setup &setup, const SkillSet &skills,
                                const UserMessage &message)
{
    return SkillLoader::create(setup, skills, message).and_then([](SkillLoader loader) {
        return loader.loadNamed().map([&](const std::optional<ToolUse> &named) {
            QStringList sections = {loader.systemPrompt(), named.value_or(ToolUse()).result};
            sections.removeAll(QString());
            return sections.join(sectionRule);
        });
    });
}

} // namespace sw
