#include "app/cli/evalcall.h"

#include "app/cli/interruption.h"
#include "app/cli/modeloptions.h"
#include "app/cli/options.h"
#include "app/cli/scriptoptions.h"
#include "app/cli/setupoptions.h"
#include "app/cli/workoptions.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/llm/providers.h"
#include "core/services/services.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonArray>
#include <QTimer>

namespace sw::cli {

namespace {

const QList<std::pair<QString, ReportFormat>> reportOptions = {
    {"junit", ReportFormat::JUnit},
    {"markdown", ReportFormat::Markdown},
    {"benchmark", ReportFormat::Benchmark},
    {"html", ReportFormat::Html},
    {"csv", ReportFormat::Csv},
    {"workspace", ReportFormat::Workspace}};

Result<> checkScope(const QCommandLineParser &parser)
{
    if (!parser.isSet("all")) {
        if (parser.isSet("changed"))
            return fail(Tr::tr("--changed goes with --all."));
        return parser.positionalArguments().size() == 1 ? Result<>()
                                                        : fail(Tr::tr("Give one skill, or --all."));
    }
    if (!parser.positionalArguments().isEmpty())
        return fail(Tr::tr("--all takes no skill. Name a folder of skills with --library."));
    for (const char *option : {"flow", "set", "benchmark", "html", "csv", "workspace"}) {
        if (parser.isSet(option))
            return fail(Tr::tr("--%1 is for one skill, so it does not go with --all.").arg(option));
    }
    if (parser.value("against") != "none" && commitOfSpec(parser.value("against")).isEmpty())
        return fail(Tr::tr("With --all, the baseline is none or git:REF."));
    if (parser.isSet("changed") && parser.value("changed").isEmpty())
        return fail(Tr::tr("--changed needs a commit."));
    return {};
}

Result<> checkEvalCall(const QCommandLineParser &parser)
{
    if (parser.isSet("no-baseline") && (parser.isSet("against") || parser.isSet("pairwise")))
        return fail(Tr::tr("--no-baseline goes with neither --against nor --pairwise."));
    if (parser.isSet("dry-run") && parser.isSet("resume"))
        return fail(Tr::tr("--dry-run counts a whole run, so it does not go with --resume."));
    for (const auto &[option, format] : reportOptions) {
        const bool isFolder = format == ReportFormat::Workspace;
        const QFileInfo file(isFolder ? QDir::cleanPath(parser.value(option))
                                      : parser.value(option));
        const bool isOfOtherKind = file.exists() && file.isDir() != isFolder;
        if (parser.isSet(option)
            && (isOfOtherKind || file.fileName().isEmpty()
                || !QFileInfo(file.isDir() ? file.filePath() : file.path()).isWritable()))
            return fail(Tr::tr("--%1: %2 cannot be written.").arg(option, file.filePath()));
    }
    return checkScope(parser);
}

Result<EvalOptions> readEvalOptions(const QCommandLineParser &parser)
{
    Result<EvalOptions> options = readRepeatsAndJobs(parser);
    if (!options)
        return options;
    if (!parser.isSet("repeat"))
        options->repeats = 0;
    options->isPairwise = parser.isSet("pairwise");
    options->checksChoice = parser.isSet("choice");
    return readBudget(parser).map([&](const EvalBudget &budget) {
        options->budget = budget;
        return *options;
    });
}

} // namespace

void declareJudgeAndBudget(QCommandLineParser &parser)
{
    parser.addOptions({
        {"judge", Tr::tr("The model that grades expectations. Default: the one under test."),
         "MODEL"},
        {"judge-provider", Tr::tr("The judge's provider, if it is another."), "NAME"},
        {"total-cost", Tr::tr("Stop, resumably, once this much has been spent."), "USD"},
        {"total-tokens", Tr::tr("The same, in tokens."), "N"},
    });
}

Result<EvalBudget> readBudget(const QCommandLineParser &parser)
{
    EvalBudget budget;
    if (parser.isSet("total-cost")) {
        const Result<double> cost =
            readNumber(parser, "total-cost", {.type = ValueType::Number, .minimum = 0});
        if (!cost)
            return fail(cost.error());
        budget.cost = *cost;
    }
    if (parser.isSet("total-tokens")) {
        const Result<double> tokens = readNumber(
            parser, "total-tokens", {.type = ValueType::Integer, .minimum = 1, .maximum = 1e15});
        if (!tokens)
            return fail(tokens.error());
        budget.tokens = qint64(*tokens);
    }
    return budget;
}

void declareEvalCall(QCommandLineParser &parser)
{
    parser.addPositionalArgument("SKILL", Tr::tr("A name, name@range or path."));
    parser.addOptions({
        {"against",
         Tr::tr("The baseline: none, a skill, git:REF, or the file of a Setup or a flow."), "SPEC",
         "none"},
        {"all", Tr::tr("Run every skill that has cases, in place of SKILL.")},
        {"changed", Tr::tr("With --all, only the skills whose files differ from this commit."),
         "REF"},
        {"flow", Tr::tr("Give the skill's cases to this flow in its place."), "FILE"},
        {"no-baseline", Tr::tr("Run the skill alone.")},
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
        {"markdown", Tr::tr("Write a summary for a pull request."), "FILE"},
        {"workspace", Tr::tr("Write the run as skill-creator's viewer opens it."), "DIR"},
        {"csv", Tr::tr("Write a row for each answer."), "FILE"},
    });
    declareJudgeAndBudget(parser);
    declareSetOption(parser);
    declareLibraryOption(parser);
    declareModelOptions(parser);
    declareScriptOptions(parser);
}

Result<ExitStatus> withEvalCall(const QCommandLineParser &parser, const Console &console,
                                Result<ExitStatus> (*evaluate)(const EvalCall &))
{
    const Result<double> minPass = checkEvalCall(parser).and_then([&] {
        return readNumber(parser, "min-pass",
                          {.type = ValueType::Number, .minimum = 0, .maximum = 1});
    });
    const Result<EvalOptions> options =
        minPass.and_then([&](double) { return readEvalOptions(parser); });
    const auto services =
        options.and_then([&](const EvalOptions &) { return openServices(console); });
    if (!services)
        return fail(services.error());
    return applyToolOptions(parser, console, **services)
        .and_then([&] { return readCatalog(parser, console); })
        .and_then([&](const Catalog &catalog) {
            const SkillSet skills{.catalog = catalog,
                                  .offersScripts =
                                      parser.isSet("allow-scripts") || wantsWork(parser)};
            return evaluate({parser, console, **services, skills, *options, *minPass});
        });
}

Result<std::optional<Arm>> EvalCall::judge(const Arm &candidate) const
{
    if (!parser.isSet("judge") && !parser.isSet("judge-provider"))
        return std::nullopt;
    const Result<Provider> provider =
        parser.isSet("judge-provider") ? services.providers().find(parser.value("judge-provider"))
                                       : candidate.provider;
    return provider.map([this](const Provider &found) {
        return std::optional(Arm{{.model = parser.value("judge")}, found});
    });
}

QStringList
EvalCall::writeReports(const std::function<Result<>(ReportFormat, const QString &)> &write) const
{
    QStringList failures;
    for (const auto &[option, format] : reportOptions) {
        if (const Result<> written =
                parser.isSet(option) ? write(format, parser.value(option)) : Result<>();
            !written)
            failures.append(written.error().message);
    }
    return failures;
}

ExitStatus EvalCall::statusFor(const QStringList &reasons) const
{
    for (const QString &reason : reasons)
        console.note(reason);
    return reasons.isEmpty() ? ExitStatus::Success : ExitStatus::WorkFailed;
}

void EvalCall::waitFor(Job &job,
                       const std::function<std::pair<qsizetype, qsizetype>()> &progress) const
{
    QTimer timer;
    timer.callOnTimeout([&] {
        const auto [done, count] = progress();
        console.note(Tr::tr("%L1 of %L2").arg(done).arg(count));
    });
    timer.start(std::chrono::seconds(5));
    waitForAll({&job});
}

QJsonObject workloadToJson(const Workload &workload, const QStringList &problems)
{
    return {{"requests", workload.requests},
            {"answers", workload.answers},
            {"estimated_cost", toJson(workload.cost)},
            {"case_errors", QJsonArray::fromStringList(problems)}};
}

} // namespace sw::cli
