#include "app/cli/options.h"

#include "app/cli/console.h"
#include "app/cli/embeddingoptions.h"
#include "core/base/tr.h"
#include "core/library/scan.h"
#include "core/run/setupfile.h"
#include "core/workspace/workspace.h"

#include <QDir>

namespace sw::cli {
namespace {

/// Returns whether the skill took the value. Names may hold dots, so the skill's own name decides
/// where the parameter's begins.
bool assign(const QString &target, const QString &value, const Skill &skill, SkillChoice &choice)
{
    for (const QString &prefix : {skill.name + u'.', choice.reference + u'.'}) {
        if (!target.startsWith(prefix))
            continue;
        const QString name = target.sliced(prefix.size());
        if (!skill.parameter(name))
            continue;
        choice.values.insert(name, value);
        choice.fromMessage.removeAll(name);
        return true;
    }
    return false;
}

Result<Provider> providerAtUrl(const QCommandLineParser &parser)
{
    return parseBaseUrl(parser.value("base-url")).map([&](const QUrl &url) {
        return Provider{.name = url.authority(),
                        .baseUrl = url,
                        .keyVariable =
                            qEnvironmentVariableIsEmpty(qPrintable(commandLineKeyVariable))
                                ? QString()
                                : commandLineKeyVariable,
                        .protocol = Protocol(protocolNames().indexOf(parser.value("protocol")))};
    });
}

Result<> checkModelOptions(const QCommandLineParser &parser)
{
    if (parser.isSet("provider") && parser.isSet("base-url"))
        return fail(Tr::tr("Give either --provider or --base-url, not both."));
    if (!protocolNames().contains(parser.value("protocol")))
        return fail(Tr::tr("There is no protocol “%1”. These are known: %2.")
                        .arg(parser.value("protocol"), protocolNames().join(", ")));
    if (parser.value("protocol") != protocolNames().first() && !parser.isSet("base-url"))
        return fail(Tr::tr("--protocol goes with --base-url. A provider has its own."));
    return {};
}

/// A command answers one message, so it has no history.
QList<Parameter> samplingOptions()
{
    QList<Parameter> options = samplingParameters();
    options.removeIf([](const Parameter &parameter) { return parameter.name == "history_tokens"; });
    return options;
}

QString optionName(const Parameter &parameter)
{
    return QString(parameter.name).replace(u'_', u'-');
}

Result<> applySampling(const QCommandLineParser &parser, Setup &setup)
{
    QJsonObject values = samplingToJson(setup);
    for (const Parameter &parameter : samplingOptions()) {
        if (!parser.isSet(optionName(parameter)))
            continue;
        const Result<QJsonValue> value = parameter.rule.accept(parser.value(optionName(parameter)));
        if (!value)
            return fail(u"--%1: %2"_s.arg(optionName(parameter), value.error().message));
        if (!values.contains(parameter.name))
            values.insert(parameter.name, *value);
    }
    return withSamplingFrom(values, setup).map([&](const Setup &changed) { setup = changed; });
}

Result<Provider> withConnectionOptions(const QCommandLineParser &parser, Provider provider)
{
    provider.callsTools = provider.callsTools && !parser.isSet("no-tools");
    if (!parser.isSet("idle-timeout"))
        return provider;
    return readNumber(
               parser, "idle-timeout",
               {.type = ValueType::Integer, .minimum = 1, .maximum = Provider::maxIdleSeconds})
        .map([&](double seconds) {
            provider.idleSeconds = int(seconds);
            return provider;
        });
}

} // namespace

void declareLibraryOption(QCommandLineParser &parser)
{
    parser.addOption({"library",
                      Tr::tr("Read only this folder. Repeatable; the first wins a name clash."),
                      "DIR"});
}

void declareSkillOption(QCommandLineParser &parser)
{
    parser.addOption(
        {"skill",
         Tr::tr("A name, name@range or path. Repeatable; earlier ones have higher priority."),
         "SKILL"});
    parser.addOption({"auto", Tr::tr("Let the model load the library's other skills on demand.")});
    parser.addOption({"fallback",
                      Tr::tr("As --auto, with this skill for a message that matches none."),
                      "SKILL"});
}

void declareSetOption(QCommandLineParser &parser)
{
    parser.addOption(
        {"set", Tr::tr("Give a parameter a value. Repeatable."), "skill.parameter=value"});
}

void declareModelOptions(QCommandLineParser &parser)
{
    parser.addOptions({
        {"provider", Tr::tr("A provider from the settings. Default: the first."), "NAME"},
        {"base-url", Tr::tr("A server's address, with any key in SKILLWRIGHT_API_KEY."), "URL"},
        {"protocol", Tr::tr("The protocol at --base-url: openai, responses or anthropic."), "NAME",
         "openai"},
        {"model", Tr::tr("The model. Default: the skill's hint, else the provider's."), "NAME"},
        {"no-tools", Tr::tr("Send no tools; skills are loaded through plain prompting.")},
        {"idle-timeout", Tr::tr("Give up on a server that adds nothing for this long."), "SECONDS"},
    });
    for (const Parameter &parameter : samplingOptions())
        parser.addOption({optionName(parameter), parameter.description, "VALUE"});
    declareEmbeddingOptions(parser);
}

void declareMessageArgument(QCommandLineParser &parser)
{
    parser.addPositionalArgument("MESSAGE", Tr::tr("The user's message; - reads standard input."));
}

Result<Catalog> readCatalog(const QCommandLineParser &parser, const Console &console)
{
    QList<LibrarySource> sources;
    for (const QString &folder : parser.values("library")) {
        if (!QFileInfo::exists(folder))
            return fail(Tr::tr("The library %1 does not exist.").arg(folder));
        sources.append({QDir::cleanPath(QFileInfo(folder).absoluteFilePath())});
    }
    if (sources.isEmpty()) {
        const Home home = Home::standard();
        const auto settings = home.openSettings();
        if (!settings)
            return fail(settings.error());
        sources = configuredSources(home, **settings);
    }
    Catalog catalog = scanSources(sources, {.environment = std::make_shared<Environment>(
                                                Home::standard().environmentsFolder()),
                                            .releasesFolder = Home::standard().releasesFolder()});
    for (const QString &problem : catalog.problems())
        console.note(Tr::tr("warning: %1").arg(problem));
    return catalog;
}

Setup setupOfSkills(const QCommandLineParser &parser)
{
    Setup setup{.loadsOnDemand = parser.isSet("auto") || parser.isSet("fallback"),
                .fallbackSkill = parser.value("fallback")};
    for (const QString &reference : parser.values("skill"))
        setup.skills.append({reference});
    return setup;
}

Result<> applyValues(const QCommandLineParser &parser, const SkillSet &skills, QList<Setup> &setups)
{
    QList<std::pair<Skill, SkillChoice *>> chosen;
    QStringList targets;
    for (Setup &setup : setups) {
        const Result<QList<ResolvedSkill>> resolved = skills.resolve(setup);
        if (!resolved)
            return fail(resolved.error());
        // A skill that another uses joins the Setup, so that it can hold values. Its place in the
        // prompt stays the same.
        for (const ResolvedSkill &skill : *resolved) {
            if (setup.indexOf(skill.choice.reference) < 0)
                setup.skills.append(skill.choice);
        }
        if (const Result<> declared = skills.checkValueNames(setup); !declared)
            return declared;
        if (const auto fallback = skills.peek({setup.fallbackSkill});
            !fallback && !setup.fallbackSkill.isEmpty())
            return fail(fallback.error());
        for (SkillChoice &choice : setup.skills) {
            const Skill skill = skills.load(choice).value_or(ResolvedSkill()).skill;
            chosen.append({skill, &choice});
            for (const Parameter &parameter : skill.parameters)
                targets.append(skill.name + u'.' + parameter.name);
        }
    }
    targets.removeDuplicates();

    for (const QString &assignment : parser.values("set")) {
        if (!assignment.contains(u'='))
            return fail(Tr::tr("--set %1: write it as skill.parameter=value.").arg(assignment));
        const QString target = assignment.section(u'=', 0, 0).trimmed();
        bool taken = false;
        for (const auto &[skill, choice] : std::as_const(chosen))
            taken = assign(target, assignment.section(u'=', 1), skill, *choice) || taken;
        if (!taken) {
            return fail(Tr::tr("--set %1: the chosen skills have no such parameter. They have: %2.")
                            .arg(target, targets.isEmpty() ? Tr::tr("none") : targets.join(", ")));
        }
    }
    return {};
}

Result<QString> readMessage(const QStringList &arguments)
{
    if (arguments.size() != 1)
        return fail(Tr::tr("Give one message, in quotes, or - to read it from standard input."));
    return arguments.first() == u'-' ? Console::readInput() : arguments.first();
}

Result<Setup> setupOfSpec(const QString &spec, const Console &console)
{
    if (spec == "none")
        return Setup();
    if (isFlowFile(spec))
        return Setup{.flow = QFileInfo(spec).absoluteFilePath()};
    const Result<Setup> setup = isSetupFile(spec) ? readSetupFile(spec) : Setup{.skills = {{spec}}};
    if (setup && std::ranges::any_of(setup->skills, &SkillChoice::usesDraft))
        console.note(Tr::tr("warning: %1 asks for a draft. Only the window has drafts, so the "
                            "saved skill is used.")
                         .arg(spec));
    return setup;
}

void findFlowsAmong(QList<Setup> &setups, const Catalog &catalog)
{
    for (Setup &setup : setups) {
        const QString name = setup.skills.value(0).reference;
        if (setup == Setup{.skills = {{name}}} && !catalog.locate(name)
            && FlowFile::find(name, catalog))
            setup = {.flow = name};
    }
}

Result<double> readNumber(const QCommandLineParser &parser, const QString &option,
                          const ValueRule &rule)
{
    const Result<QJsonValue> number = rule.accept(parser.value(option));
    if (!number)
        return fail(u"--%1: %2"_s.arg(option, number.error().message));
    return number->toDouble();
}

Result<EvalOptions> readRepeatsAndJobs(const QCommandLineParser &parser)
{
    const auto repeats =
        readNumber(parser, "repeat",
                   {.type = ValueType::Integer, .minimum = 1, .maximum = EvalOptions::maxRepeats});
    const auto jobs =
        readNumber(parser, "jobs",
                   {.type = ValueType::Integer, .minimum = 1, .maximum = EvalOptions::maxJobs});
    if (!repeats || !jobs)
        return fail(repeats ? jobs.error() : repeats.error());
    return EvalOptions{int(*repeats), int(*jobs)};
}

Result<std::unique_ptr<Workspace>> openWorkspace(const Console &console)
{
    auto workspace = Workspace::open(Home::standard());
    if (workspace && !(*workspace)->notice().isEmpty())
        console.note(Tr::tr("warning: %1").arg((*workspace)->notice()));
    return workspace;
}

Result<Provider> applyModelOptions(const QCommandLineParser &parser, Workspace &workspace,
                                   Setup &setup)
{
    if (const Result<> valid =
            checkModelOptions(parser)
                .and_then([&] { return applySampling(parser, setup); })
                .and_then([&] { return applyEmbeddingOptions(parser, workspace); });
        !valid)
        return fail(valid.error());

    // A Setup that names its provider keeps it, and that provider's model.
    const bool takesOptions = setup.provider.isEmpty();
    if (takesOptions) {
        setup.provider = parser.value("provider");
        if (setup.model.isEmpty())
            setup.model = parser.value("model");
    }
    const Result<Provider> provider = takesOptions && parser.isSet("base-url")
                                          ? providerAtUrl(parser)
                                          : workspace.providers().find(setup.provider);
    if (!provider && provider.error().code == "no-provider" && setup.provider.isEmpty())
        return fail(Tr::tr("No model is set up. Give --base-url and --model, or add a provider in "
                           "the window."),
                    "no-default");
    return provider.and_then(std::bind_front(withConnectionOptions, std::cref(parser)));
}

Result<Arm> armFromOptions(const QCommandLineParser &parser, Workspace &workspace, Setup setup)
{
    const Result<Provider> provider = applyModelOptions(parser, workspace, setup);
    if (!provider && (setup.flow.isEmpty() || provider.error().code != "no-default"))
        return fail(provider.error());
    return Arm{setup, provider.value_or(Provider()), workspace.providers().all()};
}

void recordSkillsOf(const Setup &setup, const SkillSet &skills, Workspace &workspace)
{
    for (const ResolvedSkill &each : skills.resolve(setup).value_or(QList<ResolvedSkill>())) {
        if (!skills.catalog.releaseAt(each.skill.path))
            std::ignore = workspace.history().record(entryFor(each.skill.path, skills.catalog));
    }
}

Result<> withRevisions(const QString &skillPath, const std::function<Result<>()> &write)
{
    const auto workspace = Workspace::open(Home::standard());
    const auto record = [&](Revision::Cause cause) {
        if (workspace)
            std::ignore =
                (*workspace)
                    ->history()
                    .record(entryFor(skillPath, (*workspace)->library().sources()), cause);
    };
    record(Revision::Cause::Seen);
    return write().map([&] { record(Revision::Cause::Saved); });
}

void warnOfWithheldScripts(const Setup &setup, const SkillSet &skills, const Console &console)
{
    if (!skills.offersScripts && skills.hasScripts(setup))
        console.note(Tr::tr("A skill has scripts. The model runs them only with --allow-scripts."));
}

Error inOurTerms(const Error &error)
{
    if (error.code == "no-provider")
        return {Tr::tr("%1 Give --base-url and --model.").arg(error.message)};
    if (error.code == "no-model")
        return {Tr::tr("Name a model with --model.")};
    return error.code == "parameter"
               ? Error{Tr::tr("%1 Use --set skill.parameter=value.").arg(error.message)}
               : error;
}

} // namespace sw::cli
