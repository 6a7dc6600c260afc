#include "app/cli/experimentcall.h"

#include "app/cli/interruption.h"
#include "app/cli/modeloptions.h"
#include "app/cli/options.h"
#include "app/cli/scriptoptions.h"
#include "app/cli/setupoptions.h"
#include "app/cli/workoptions.h"
#include "core/base/tr.h"
#include "core/services/services.h"

#include <QCommandLineParser>

namespace sw::cli {

void declareExperimentCall(QCommandLineParser &parser)
{
    parser.addPositionalArgument("SKILL", Tr::tr("A name or a path."));
    parser.addOptions({
        {"repeat", Tr::tr("Answers to each case with each text. Default: 2."), "N", "2"},
        {"jobs", Tr::tr("Requests at once. Default: 4."), "N", "4"},
        {"resume", Tr::tr("Go on with a run that was stopped.")},
        {"dry-run", Tr::tr("Count the requests; send none.")},
    });
    declareJudgeAndBudget(parser);
    declareSetOption(parser);
    declareLibraryOption(parser);
    declareModelOptions(parser);
    declareScriptOptions(parser);
}

Result<ExitStatus> withExperimentCall(const QCommandLineParser &parser, const Console &console,
                                      Result<ExitStatus> (*run)(const EvalCall &))
{
    if (parser.positionalArguments().size() != 1)
        return fail(Tr::tr("Give one skill."));
    Result<EvalOptions> options = readRepeatsAndJobs(parser);
    const Result<EvalBudget> budget =
        options.and_then([&](const EvalOptions &) { return readBudget(parser); });
    const auto services =
        budget.and_then([&](const EvalBudget &) { return openServices(console); });
    if (!services)
        return fail(services.error());
    options->budget = *budget;
    return applyToolOptions(parser, console, **services)
        .and_then([&] { return readCatalog(parser, console); })
        .and_then([&](const Catalog &catalog) {
            return run({parser,
                        console,
                        **services,
                        {.catalog = catalog,
                         .offersScripts = parser.isSet("allow-scripts") || wantsWork(parser)},
                        *options});
        })
        .map_error(withCliRemedy);
}

Result<Arm> candidateOf(const EvalCall &call)
{
    QList<Setup> setups = {{.skills = {{call.parser.positionalArguments().first()}}}};
    return applyValues(call.parser, call.skills, setups)
        .and_then([&] { return applyWorkOptions(call.parser, setups); })
        .and_then([&] { return armFromOptions(call.parser, call.services, setups.first()); });
}

Result<Scorer> testCaseScorer(const EvalCall &call, const Arm &candidate)
{
    warnOfWithheldScripts(candidate.setup, call.skills, call.console);
    return call.judge(candidate).and_then([&](const std::optional<Arm> &judge) {
        return Scorer::byTestCases({candidate, {}, judge, call.options}, call.skills,
                                   call.services.runner(), call.services.evaluations());
    });
}

QJsonObject resumedOptions(const EvalCall &call, const Scorer &scorer, const QString &kind)
{
    if (!call.parser.isSet("resume"))
        return {};
    const QJsonObject options =
        Experiment::resumable(ExperimentStore(call.services.database()), scorer, kind);
    call.console.note(
        options.isEmpty()
            ? Tr::tr(
                  "No unfinished run had this skill and these models, so this one starts afresh.")
            : Tr::tr("Going on with the options of the unfinished run. What it has done is not "
                     "repeated."));
    return options;
}

Result<> runExperiment(Experiment &experiment, const Console &console)
{
    QObject::connect(&experiment, &Job::progressed, [&] { console.note(experiment.stage()); });
    waitForAll({&experiment});
    if (const std::optional<Error> &error = experiment.error())
        return fail(Tr::tr("%1 Go on with --resume.").arg(error->message), error->code);
    return {};
}

} // namespace sw::cli
