#include "core/clients/clientplan.h"

#include "core/base/folderlisting.h"
#include "core/base/tokens.h"
#include "core/base/tr.h"
#include "core/lint/listing.h"
#include "core/llm/localengine.h"
#include "core/run/invocation.h"
#include "core/run/offers.h"
#include "core/share/delivery.h"
#include "core/skill/skillreader.h"
#include "core/work/workview.h"

namespace sw {

namespace {

constexpr qsizetype mostSkillsWithFiles = 300;

/// Ollama and llama.cpp speak both protocols beside their own, and OpenAI speaks Responses.
Result<> checkProtocol(const Provider &provider, const ClientAdapter::Traits &traits,
                       const Client &client)
{
    const bool speaksIt = provider.protocol == traits.protocol || provider.isLocalModel()
                          || (provider.protocol == Protocol::ChatCompletions
                              && (isLoopback(provider.baseUrl)
                                  || (traits.protocol == Protocol::Responses
                                      && Endpoint{provider.baseUrl}.isOpenAi())));
    if (speaksIt)
        return {};
    return fail(
        Tr::tr("%1 needs a provider with the protocol “%2”, or a local model. “%3” has “%4”.")
            .arg(client.title, protocolTitles().at(int(traits.protocol)), provider.name,
                 protocolTitles().at(int(provider.protocol))));
}

Result<> checkRequest(const RunRequest &request, const ClientAdapter::Traits &traits,
                      const Client &client, const QString &program)
{
    if (program.isEmpty())
        return fail(Tr::tr("%1 is not installed. Install it with “%2”, or name its program.")
                        .arg(client.title, traits.installCommand),
                    "no-client");
    if (!request.fixture.standIns.tools.isEmpty()
        || (!request.fixture.withheldTools.isEmpty() && !traits.withholdsTools))
        return fail(Tr::tr("This case replaces or withholds tools, which %1 does not allow.")
                        .arg(client.title));
    return request.question.check()
        .and_then([&] { return checkProvider(request.arm.provider); })
        .and_then([&] { return checkProtocol(request.arm.provider, traits, client); });
}

QStringList ignoredSettings(const Setup &setup, const ClientAdapter::Traits &traits)
{
    QStringList names;
    for (const auto &[name, isSet] : std::initializer_list<std::pair<const char *, bool>>{
             {"temperature", setup.temperature.has_value()},
             {"max_tokens", setup.maxTokens && !traits.takesMaxTokens},
             {"history_tokens", setup.historyTokens.has_value()},
             {"fallback", !setup.fallbackSkill.isEmpty()},
             {"mcp", !setup.mcpServers.isEmpty()}}) {
        if (isSet)
            names.append(name);
    }
    return names;
}

Result<> installSkills(ClientPlan &plan)
{
    const SkillSet &skills = plan.request.skills;
    const Setup &setup = plan.request.arm.setup;
    QList<SkillChoice> choices =
        setup.skills + (setup.loadsOnDemand ? skills.offered : QList<SkillChoice>());
    choices.removeIf([](const SkillChoice &choice) { return !choice.isEnabled; });
    if (const auto called = findInvocation(plan.message, setup, skills))
        choices.append(
            choiceNamed(called->name, setup, skills).value_or(SkillChoice{called->name}));
    for (const SkillChoice &choice : std::as_const(choices)) {
        const Result<InstalledSkill> skill = InstalledSkill::of(choice, skills, *plan.client);
        if (!skill)
            return fail(skill.error());
        if (std::ranges::count(plan.skills, skill->folderName(), &InstalledSkill::folderName) == 0)
            plan.skills.append(*skill);
    }
    for (const Offer &offer : setup.loadsOnDemand ? offersFor(setup, skills) : QList<Offer>()) {
        if (std::ranges::none_of(plan.skills, [&](const InstalledSkill &each) {
                return each.resolved.skill.name == offer.name;
            }))
            plan.others.append(offer.choice);
    }
    if (plan.others.size() > mostSkillsWithFiles && !plan.wantsOnlyTheChoice())
        return fail(Tr::tr("A client can be given at most %1 skills to load on demand.")
                        .arg(mostSkillsWithFiles));
    return {};
}

/// A pinned skill that the model may not load is called for the user, who would have to.
void callSkill(ClientPlan &plan, QChar mark)
{
    const RunRequest &request = plan.request;
    const auto called = findInvocation(plan.message, request.arm.setup, request.skills);
    for (const InstalledSkill &each : std::as_const(plan.skills)) {
        const Skill &skill = each.resolved.skill;
        const bool isManual = !skill.loading.modelMayLoad && request.history.isEmpty()
                              && request.arm.setup.skills.contains(each.resolved.choice)
                              && !plan.message.contains(mark + each.folderName());
        if ((called ? called->name != skill.name : !isManual)
            || plan.unlisted.contains(each.folderName()))
            continue;
        plan.message =
            mark + each.folderName() + u' ' + (called ? called->arguments : plan.message);
        if (plan.isForceable(each))
            plan.opening.add(each.asUsed(UsedSkill::Origin::Named));
        else
            plan.opening.add(NoteEvent{
                Tr::tr("%1 calls a skill by name only if that is in ASCII, so the model decides.")
                    .arg(plan.client->title)});
        if (!called)
            plan.opening.add(NoteEvent{
                Tr::tr("Only its user may call “%1”, so it was called for you.").arg(skill.name)});
        return;
    }
}

} // namespace

QString InstalledSkill::folderName() const
{
    return lastComponentOf(WorkView::pathOfSkill(resolved.skill.name));
}

UsedSkill InstalledSkill::asUsed(UsedSkill::Origin origin) const
{
    const Skill &skill = resolved.skill;
    return {skill.name,
            skill.version,
            skill.contentHash(),
            resolved.isDraft,
            skill.path,
            origin,
            estimateTokens(skill.instructions)};
}

Result<InstalledSkill> InstalledSkill::of(const SkillChoice &choice, const SkillSet &skills,
                                          const Client &client)
{
    const Result<QList<ResolvedSkill>> resolved = skills.resolve({.skills = {choice}});
    if (!resolved)
        return fail(resolved.error());
    const ResolvedSkill &own = resolved->last();
    const Skill &skill = own.skill;
    // A standard skill goes as it is, so that the run shows what the client makes of it.
    if (skill.form == SkillForm::Standard && skill.parameters.isEmpty() && skill.examples.isEmpty()
        && resolved->size() == 1) {
        const bool isAsSaved = readSkillFile(skill.path).value_or(TextFile()).text() == skill.text;
        return InstalledSkill{own, isAsSaved ? std::nullopt : std::optional(skill.text)};
    }
    return textForClient(client, *resolved).map([&](const QString &text) {
        return InstalledSkill{own, text};
    });
}

bool ClientPlan::isForceable(const InstalledSkill &skill) const
{
    const QString name = skill.folderName();
    return !unlisted.contains(name)
           && (client->id != "codex" || name.toUtf8().size() == name.size());
}

Result<ClientPlan> ClientPlan::create(RunRequest request, const QString &clientId,
                                      const QString &program)
{
    request.arm.setup.usesWorkFolder = true;
    const ClientAdapter::Traits traits = ClientAdapter::create(clientId)->traits();
    ClientPlan plan{request, findClient(clientId), program, findProgram("skillwright-bridge")};
    plan.message = request.question.toWorkMessage().text;
    if (const Result<> usable = checkRequest(request, traits, *plan.client, program).and_then([&] {
            return installSkills(plan);
        });
        !usable)
        return fail(usable.error());
    if (plan.bridge.isEmpty())
        return fail(
            Tr::tr("The program skillwright-bridge is missing. Install Skillwright again."));
    const Provider &provider = request.arm.provider;
    plan.opening.provider = provider.name;
    plan.opening.model =
        chooseModel(request.arm.setup, plan.skills.value(0).resolved.skill.modelHint, provider);
    if (const Result<> named = checkModel(plan.opening.model, provider); !named)
        return fail(named.error());

    for (const InstalledSkill &each : std::as_const(plan.skills)) {
        const Skill &skill = each.resolved.skill;
        const Skill seen = each.text
                               ? parseSkill(*each.text, skill.form == SkillForm::Loose
                                                            ? u'/' + each.folderName() + "/SKILL.md"
                                                            : skill.path)
                               : skill;
        const TextFile format =
            each.text ? TextFile() : readSkillFile(skill.path).value_or(TextFile());
        for (const Finding &finding : ClientListing::of(*plan.client, seen, format).findings) {
            if (finding.severity != Severity::Hint)
                plan.opening.add(NoteEvent{skill.name + ": " + finding.message});
            if (finding.severity == Severity::Error)
                plan.unlisted.append(each.folderName());
        }
    }
    callSkill(plan, traits.invocationMark);
    if (const QStringList ignored = ignoredSettings(request.arm.setup, traits); !ignored.isEmpty())
        plan.opening.add(NoteEvent{Tr::tr("These settings do not reach %1: %2.")
                                       .arg(plan.client->title, ignored.join(", "))});
    return plan;
}

} // namespace sw
