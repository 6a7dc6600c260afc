#include "app/cli/clientoptions.h"
#include "app/cli/commands.h"
#include "app/cli/embeddingoptions.h"
#include "app/cli/interruption.h"
#include "app/cli/modeloptions.h"
#include "app/cli/namedskills.h"
#include "app/cli/options.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/eval/triggerstore.h"
#include "core/eval/triggertest.h"
#include "core/services/services.h"
#include "core/skill/skillreader.h"

#include <QCommandLineParser>

namespace sw::cli {
namespace {

void declareTriggersCall(QCommandLineParser &parser)
{
    parser.addPositionalArgument("SKILL", Tr::tr("A name, name@range or path."));
    parser.addOptions({
        {"repeat", Tr::tr("How often the model is asked each case. Default: 3."), "N", "3"},
        {"jobs", Tr::tr("Requests at once. Default: 4."), "N", "4"},
        {"min-accuracy", Tr::tr("Exit with 1 below this share of right choices, such as 0.9."),
         "RATE", "0"},
        {"no-model", Tr::tr("Take the best of the ranking, and ask no model.")},
        {"catalog", Tr::tr("Offer the skills as this client lists them, in place of a shortlist."),
         "CLIENT"},
    });
    declareContextOption(parser);
    declareClientOptions(parser);
    declareLibraryOption(parser);
    declareModelOptions(parser);
}

Result<TriggerPlan> triggerPlanFromCall(const QCommandLineParser &parser, const Console &console,
                                        Services &services)
{
    if (parser.positionalArguments().size() != 1)
        return fail(Tr::tr("Give one skill."));
    const Result<EvalOptions> options = readRepeatsAndJobs(parser);
    const Result<Catalog> catalog =
        options.and_then([&](const EvalOptions &) { return readCatalog(parser, console); });
    const Result<QString> located = catalog.and_then(
        [&](const Catalog &read) { return read.locate(parser.positionalArguments().first()); });
    if (!located)
        return fail(located.error());

    const QString path = catalog->listedPath(*located);
    TriggerPlan plan{
        .skills = {including(path, *catalog)}, .repeats = options->repeats, .jobs = options->jobs};
    if (parser.isSet("no-model") + parser.isSet("catalog") + parser.isSet("client") > 1)
        return fail(Tr::tr("Give only one of --no-model, --catalog and --client."));
    if (parser.isSet("catalog")) {
        const Result<ClientCatalog> listed = readClientCatalog(parser, "catalog", plan.skills);
        if (!listed)
            return fail(listed.error());
        plan.skills = withCatalog(plan.skills, *listed);
    }
    if (parser.isSet("no-model"))
        return applyEmbeddingOptions(parser, services).and_then([&] {
            return plan.forSkill(path);
        });
    return applyClientProgram(parser, services)
        .and_then([&] { return withClientOption(parser, {}); })
        .and_then([&](const Setup &setup) { return armFromOptions(parser, services, setup); })
        .and_then([&](const Arm &arm) {
            plan.chooser = arm;
            return plan.forSkill(path);
        });
}

QString reportText(const TriggerReport &report)
{
    QStringList lines = {report.summary()};
    for (const TriggerResult &result : report.results) {
        if (result.diagnosis().isEmpty())
            continue;
        lines.append(u"%1\n    %2"_s.arg(firstCodePoints(result.test.query.simplified(), 200),
                                         result.diagnosis()));
        if (!result.takers().isEmpty())
            lines.last() += Tr::tr(". Taken by: %1").arg(result.takersText());
    }
    return lines.join(u'\n') + u'\n';
}

Result<ExitStatus> testTriggers(const QCommandLineParser &parser, const Console &console)
{
    const Result<double> minAccuracy =
        readNumber(parser, "min-accuracy", {.type = ValueType::Number, .minimum = 0, .maximum = 1});
    const auto services = minAccuracy.and_then([&](double) { return openServices(console); });
    if (!services)
        return fail(services.error());
    const auto test =
        triggerPlanFromCall(parser, console, **services).and_then([&](const TriggerPlan &plan) {
            return TriggerTest::start(plan, (*services)->runner());
        });
    if (!test)
        return fail(withCliRemedy(test.error()));

    if ((*test)->plan().chooser)
        console.note(Tr::tr("Requests to send: %L1").arg((*test)->plan().trialCount()));
    waitForAll({test->get()});

    const TriggerReport &report = (*test)->report();
    if (console.wantsJson())
        console.printJson(triggerReportToJson(report));
    else
        console.print(reportText(report));
    for (const QString &note : report.notes)
        console.note(note);
    if (const Result<> stored = (*services)->triggerTests().save(**test); !stored)
        console.note(Tr::tr("warning: %1").arg(stored.error().message));

    const Tally tally = report.tally();
    if (tally.errors + tally.pending > 0)
        console.note(Tr::tr("Some cases have no result."));
    else if (tally.rate().value_or(0) < *minAccuracy - 1e-9)
        console.note(Tr::tr("The accuracy is below --min-accuracy."));
    else
        return ExitStatus::Success;
    return ExitStatus::WorkFailed;
}

} // namespace

Command triggersCommand()
{
    return {"triggers",
            Tr::tr("Run a skill's trigger cases against the whole library."),
            declareTriggersCall,
            testTriggers,
            {{"accuracy", QJsonValue()}, {"cases", QJsonArray()}}};
}

} // namespace sw::cli
