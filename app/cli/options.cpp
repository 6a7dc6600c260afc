#include "app/cli/options.h"

#include "app/cli/console.h"
#include "core/base/tr.h"
#include "core/library/scan.h"
#include "core/workspace/workspace.h"

#include <QDir>

namespace sw::cli {
namespace {

constexpr auto keyVariable = "SKILLWRIGHT_API_KEY";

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
    return parseBaseUrl(parser.value("base-url")).map([](const QUrl &url) {
        return Provider{.name = url.authority(),
                        .baseUrl = url,
                        .keyVariable = qEnvironmentVariableIsEmpty(keyVariable) ? "" : keyVariable};
    });
}

Result<> checkModelOptions(const QCommandLineParser &parser)
{
    if (parser.isSet("provider") && parser.isSet("base-url"))
        return fail(Tr::tr("Give either --provider or --base-url, not both."));
    if (parser.value("protocol") != "openai") {
        return fail(Tr::tr("The protocol “%1” is not supported; this version speaks “openai”.")
                        .arg(parser.value("protocol")));
    }
    return {};
}

/// Null if the option is absent.
Result<QJsonValue> readOption(const QCommandLineParser &parser, const QString &name,
                              const ValueRule &rule)
{
    if (!parser.isSet(name))
        return QJsonValue();
    return rule.accept(parser.value(name)).map_error([&](const Error &error) {
        return Error{u"--%1: %2"_s.arg(name, error.message)};
    });
}

Result<> applySampling(const QCommandLineParser &parser, Setup &setup)
{
    const auto temperature = readOption(parser, "temperature", temperatureRule());
    const auto maxTokens = readOption(parser, "max-tokens", maxTokensRule());
    if (!temperature || !maxTokens)
        return fail(temperature ? maxTokens.error() : temperature.error());
    if (!setup.temperature && temperature->isDouble())
        setup.temperature = temperature->toDouble();
    if (!setup.maxTokens && maxTokens->isDouble())
        setup.maxTokens = maxTokens->toInt();
    return {};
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
        {"protocol", Tr::tr("The protocol at --base-url: openai."), "NAME", "openai"},
        {"model", Tr::tr("The model. Default: the skill's hint, else the provider's."), "NAME"},
        {"temperature", Tr::tr("From 0 to 2. Default: the skill's hint, else the server's."),
         "NUMBER"},
        {"max-tokens", Tr::tr("The longest answer. Default: as for the temperature."), "COUNT"},
    });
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
    Catalog catalog = scanSources(sources);
    for (const QString &problem : catalog.problems())
        console.note(Tr::tr("warning: %1").arg(problem));
    return catalog;
}

Setup setupOfSkills(const QCommandLineParser &parser)
{
    Setup setup;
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

Result<QString> readMessage(const QCommandLineParser &parser)
{
    const QStringList arguments = parser.positionalArguments();
    if (arguments.size() != 1)
        return fail(Tr::tr("Give one message, in quotes, or - to read it from standard input."));
    return arguments.first() == u'-' ? Console::readInput() : arguments.first();
}

Result<RunPlan> planWithOptions(const QCommandLineParser &parser, Workspace &workspace, Setup setup,
                                const QString &message, const SkillSet &skills)
{
    if (const Result<> valid =
            checkModelOptions(parser).and_then([&] { return applySampling(parser, setup); });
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
    Result<RunPlan> plan = provider.and_then([&](const Provider &found) {
        return planRun(setup, {{Message::Role::User, message}}, skills, found);
    });

    // Say the remedy in the command line's terms.
    const QString code = plan ? QString() : plan.error().code;
    if (code == "no-provider" && setup.provider.isEmpty())
        return fail(Tr::tr(
            "No model is set up. Give --base-url and --model, or add a provider in the window."));
    if (code == "no-model")
        return fail(Tr::tr("Name a model with --model."));
    if (code == "parameter")
        return fail(Tr::tr("%1 Use --set skill.parameter=value.").arg(plan.error().message));
    return plan;
}

} // namespace sw::cli
