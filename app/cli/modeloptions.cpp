#include "app/cli/modeloptions.h"

#include "app/cli/embeddingoptions.h"
#include "app/cli/options.h"
#include "core/base/tr.h"
#include "core/services/services.h"

namespace sw::cli {
namespace {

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
    QList<Parameter> options = samplingParameters() + budgetParameters();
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

Result<Arm> armFromOptions(const QCommandLineParser &parser, Services &services, Setup setup)
{
    if (const Result<> valid =
            checkModelOptions(parser)
                .and_then([&] { return applySampling(parser, setup); })
                .and_then([&] { return applyEmbeddingOptions(parser, services); });
        !valid)
        return fail(valid.error());

    // A Setup that names its provider keeps it, and that provider's model.
    const bool takesOptions = setup.provider.isEmpty();
    if (takesOptions) {
        setup.provider = parser.value("provider");
        if (setup.model.isEmpty())
            setup.model = parser.value("model");
    }
    Result<Arm> arm = armOf(setup, services.providers());
    if (!arm)
        return arm;
    const Result<Provider> provider =
        takesOptions && parser.isSet("base-url") ? providerAtUrl(parser) : arm->provider;
    return provider.and_then(std::bind_front(withConnectionOptions, std::cref(parser)))
        .map([&](const Provider &chosen) {
            arm->provider = chosen;
            return *arm;
        });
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

} // namespace sw::cli
