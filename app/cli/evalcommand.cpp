#include "app/cli/commands.h"
#include "app/cli/interruption.h"
#include "app/cli/modeloptions.h"
#include "app/cli/options.h"
#include "app/cli/recording.h"
#include "app/cli/scriptoptions.h"
#include "app/cli/setupoptions.h"
#include "app/cli/workoptions.h"
#include "core/base/tr.h"
#include "core/eval/evalexport.h"
#include "core/eval/evalsummary.h"
#include "core/eval/evaluation.h"
#include "core/llm/providers.h"
#include "core/run/runtext.h"
#include "core/services/services.h"

#include <QFileInfo>

namespace sw::cli {
namespace {

const QList<std::pair<QString, ReportFormat>> reportOptions = {
    {"junit", ReportFormat::JUnit},
    {"benchmark", ReportFormat::Benchmark},
    {"html", ReportFormat::Html},
    {"csv", ReportFormat::Csv}};

void declareEvalCall(QCommandLineParser &parser)
{
    parser.addPositionalArgument("SKILL", Tr::tr("A name, name@range or path."));
    parser.addOptions({
        {"against", Tr::tr("The baseline: none, a skill, or the file of a Setup or a flow."),
         "SPEC", "none"},
        {"flow", Tr::tr("Give the skill's cases to this flow in its place."), "FILE"},
        {"no-baseline", Tr::tr("Run the skill alone.")},
        {"judge", Tr::tr("The model that grades expectations. Default: the one under test."),
         "MODEL"},
        {"judge-provider", Tr::tr("The judge's provider, if it is another."), "NAME"},
        {"pairwise", Tr::tr("Also ask the judge which of two answers is better, in both orders.")},
        {"choice", Tr::tr("Also check that the model picks the skill from the library.")},
        {"repeat",
         Tr::tr("Answers to each case in each arm. Default: 1, or 4 with a baseline and under six "
                "cases."),
         "N", "1"},
        {"jobs", Tr::tr("Requests at once. Default: 4."), "N", "4"},
        {"resume", Tr::tr("Go on with the last run of the same skills and models.")},
        {"min-pass", Tr::tr("Exit with 1 below this pass rate, such as 0.8."), "RATE", "0"},
        {"dry-run", Tr::tr("Check the cases and count the requests; send none.")},
        {"junit", Tr::tr("Write a JUnit report."), "FILE"},
        {"benchmark", Tr::tr("Write skill-creator's benchmark.json."), "FILE"},
        {"html", Tr::tr("Write a report as one page."), "FILE"},
        {"csv", Tr::tr("Write a row for each answer."), "FILE"},
    });
    declareSetOption(parser);
    declareLibraryOption(parser);
    declareModelOptions(parser);
    declareScriptOptions(parser);
}

Result<> checkCall(const QCommandLineParser &parser)
{
    if (parser.positionalArguments().size() != 1)
        return fail(Tr::tr("Give one skill."));
    if (parser.isSet("no-baseline") && (parser.isSet("against") || parser.isSet("pairwise")))
        return fail(Tr::tr("--no-baseline goes with neither --against nor --pairwise."));
    if (parser.isSet("dry-run") && parser.isSet("resume"))
        return fail(Tr::tr("--dry-run counts a whole run, so it does not go with --resume."));
    for (const auto &[option, format] : reportOptions) {
        const QFileInfo file(parser.value(option));
        if (parser.isSet(option)
            && (file.isDir() || file.fileName().isEmpty() || !QFileInfo(file.path()).isWritable()))
            return fail(Tr::tr("--%1: %2 cannot be written.").arg(option, file.filePath()));
    }
    return {};
}

Result<EvalPlan> planFromCall(const QCommandLineParser &parser, const Console &console,
                              Services &services)
{
    const Result<EvalOptions> options = readRepeatsAndJobs(parser);
    const Result<Setup> against = setupOfSpec(parser.value("against"), console);
    if (!options || !against)
        return fail(options ? against.error() : options.error());
    const Result<Catalog> catalog = readCatalog(parser, console);
    if (!catalog)
        return fail(catalog.error());
    const SkillSet skills{.catalog = *catalog,
                          .offersScripts = parser.isSet("allow-scripts") || wantsWork(parser)};
    const SkillChoice tested{parser.positionalArguments().first()};
    QList<Setup> setups = {parser.isSet("flow")
                               ? Setup{.target = Target::flow(parser.value("flow"))}
                               : Setup{.skills = {tested}},
                           *against};
    findFlowsAmong(setups, *catalog);
    if (const Result<> valid =
            applyValues(parser, skills, setups)
                .and_then([&] { return applyWorkOptions(parser, setups); })
                .and_then([&] { return applyPermissionOptions(parser, services.scripts()); });
        !valid)
        return fail(valid.error());

    QList<Arm> arms;
    for (const Setup &setup : std::as_const(setups)) {
        const Result<Arm> arm = armFromOptions(parser, services, setup);
        if (!arm)
            return fail(arm.error());
        warnOfWithheldScripts(setup, skills, console);
        recordSkillsOf(setup, skills, services);
        arms.append(*arm);
    }
    EvalPlan::Request request{.candidate = arms.first(), .options = *options, .casesOf = tested};
    if (!parser.isSet("repeat"))
        request.options.repeats = 0;
    request.options.isPairwise = parser.isSet("pairwise");
    request.options.checksChoice = parser.isSet("choice");
    if (!parser.isSet("no-baseline"))
        request.baseline = arms.last();
    if (parser.isSet("judge") || parser.isSet("judge-provider")) {
        const Result<Provider> provider =
            parser.isSet("judge-provider")
                ? services.providers().find(parser.value("judge-provider"))
                : arms.first().provider;
        if (!provider)
            return fail(provider.error());
        request.judge = {{.model = parser.value("judge")}, *provider};
    }
    return EvalPlan::create(request, skills, services.runner()).map_error(withCliRemedy);
}

void waitFor(Evaluation &evaluation, const Console &console)
{
    console.note(Tr::tr("Requests to send: %L1").arg(evaluation.requestCount()));
    QTimer progress;
    progress.callOnTimeout([&] {
        console.note(
            Tr::tr("%L1 of %L2").arg(evaluation.requestsDone()).arg(evaluation.requestCount()));
    });
    progress.start(std::chrono::seconds(5));
    waitForAll({&evaluation});
    if (!evaluation.error().isEmpty())
        console.note(evaluation.error());
}

QString reportText(const EvalReport &report)
{
    constexpr qsizetype maxListed = 20;
    QStringList lines;
    for (const Side side : report.sides()) {
        const std::optional<double> rate = report.tally(side).rate();
        lines.append(u"%1: %2%3"_s.arg(report.armName(side),
                                       rate ? percentText(*rate) + " · " : QString(),
                                       report.tally(side).text()));
    }
    lines << verdictHeadline(report) + ". " + verdictDetail(report);
    const CostSummary cost = costSummary(report);
    lines << Tr::tr("Per answer: %1")
                 .arg(cost.timeAndMoney.isEmpty() ? cost.tokens
                                                  : cost.tokens + " · " + cost.timeAndMoney)
          << reportNotes(report);
    for (const CaseResult *result : report.worseCases())
        lines << Tr::tr("worse: %1 (%2, from %3)")
                     .arg(result->title, result->tally(Side::Candidate).text(),
                          result->tally(Side::Baseline).text());

    QStringList problems;
    for (const auto &[result, side, repeat, message] : report.errors())
        problems << Tr::tr("error: %1 [%2] %3")
                        .arg(result->title, side ? report.armName(*side) : Tr::tr("side by side"),
                             message.section(u'\n', 0, 0));
    for (const TrialKey &place : report.places()) {
        if (const Trial &trial = report.trial(place);
            trial.outcome() == Outcome::Failed && place.side == Side::Candidate)
            problems << Tr::tr("failed: %1, in %2: %3")
                            .arg(report.cases[place.caseIndex].title,
                                 layerText(trial.failedLayer().value_or(Layer::Content)),
                                 trial.problems().section(u'\n', 0, 0));
    }
    problems.removeDuplicates();
    lines << problems.mid(0, maxListed);
    if (problems.size() > maxListed)
        lines
            << Tr::tr("%L1 more. --html and --csv have them all.").arg(problems.size() - maxListed);
    return lines.join(u'\n') + u'\n';
}

ExitStatus conclude(const QCommandLineParser &parser, const Console &console,
                    const EvalReport &report, const RunStore &runs, double minPass)
{
    if (console.wantsJson())
        console.printJson(reportToJson(report));
    else
        console.print(reportText(report));
    QStringList reasons;
    for (const auto &[option, format] : reportOptions) {
        if (!parser.isSet(option))
            continue;
        const Result<> written = exportReport(report, runs, format, parser.value(option));
        if (!written)
            reasons.append(written.error().message);
    }
    if (report.pendingCount() > 0)
        reasons.append(Tr::tr("It is unfinished. Go on with --resume."));
    if (report.errorCount() > 0)
        reasons.append(
            report.hasWorkLeft()
                ? Tr::tr("There were errors. --resume repeats failed requests and judgements.")
                : Tr::tr("There were errors."));
    if (report.difference().value_or(PairedDifference()).isWorse())
        reasons.append(Tr::tr("The skill is worse than the baseline."));
    if (report.tally(Side::Candidate).rate().value_or(0) < minPass - 1e-9)
        reasons.append(Tr::tr("The pass rate is below --min-pass."));
    for (const QString &reason : std::as_const(reasons))
        console.note(reason);
    return reasons.isEmpty() ? ExitStatus::Success : ExitStatus::WorkFailed;
}

Result<ExitStatus> evaluate(const QCommandLineParser &parser, const Console &console)
{
    const Result<double> minPass = checkCall(parser).and_then([&] {
        return readNumber(parser, "min-pass",
                          {.type = ValueType::Number, .minimum = 0, .maximum = 1});
    });
    const auto services = minPass.and_then([&](double) { return openServices(console); });
    if (!services)
        return fail(services.error());
    const Result<EvalPlan> plan = planFromCall(parser, console, **services);
    if (!plan)
        return fail(plan.error());
    for (const QString &remark : plan->remarks())
        console.note(Tr::tr("warning: %1").arg(remark));
    if (parser.isSet("dry-run")) {
        const qsizetype count = countRequests(plan->cases(), plan->skill(),
                                              plan->requestsForAnAnswer(), plan->options());
        if (console.wantsJson())
            console.printJson(QJsonObject{{"requests", count}});
        else
            console.print(Tr::tr("Requests to send: %L1\n").arg(count));
        return ExitStatus::Success;
    }
    EvalStore &store = (*services)->evaluations();
    auto evaluation =
        (parser.isSet("resume") ? store.resumable(*plan) : 0).and_then([&](qint64 resumedId) {
            if (parser.isSet("resume") && resumedId == 0)
                console.note(Tr::tr(
                    "No earlier run had these skills and models, so this one starts afresh."));
            return Evaluation::start(*plan, (*services)->runner(), store, resumedId);
        });
    if (!evaluation)
        return fail(evaluation.error());
    waitFor(**evaluation, console);
    const qint64 id = (*evaluation)->id();
    evaluation->reset();
    const Result<EvalReport> report = store.load(id);
    if (!report)
        return console.giveUp(report.error(), evalCommand().refusalShape);
    return conclude(parser, console, *report, store.runs(), *minPass);
}

} // namespace

Command evalCommand()
{
    return {"eval",
            Tr::tr("Run a skill's test cases against a baseline."),
            declareEvalCall,
            evaluate,
            {{"candidate", QJsonValue()},
             {"baseline", QJsonValue()},
             {"delta", QJsonValue()},
             {"verdict", QJsonValue()},
             {"verdict_on_cases", QJsonValue()}}};
}

} // namespace sw::cli
