#include "app/cli/answering.h"
#include "app/cli/applying.h"
#include "app/cli/commands.h"
#include "app/cli/modeloptions.h"
#include "app/cli/options.h"
#include "app/cli/recording.h"
#include "app/cli/setupoptions.h"
#include "app/cli/workoptions.h"
#include "core/base/tr.h"
#include "core/run/runner.h"
#include "core/run/runtext.h"
#include "core/services/services.h"

/// `chat` and `compare`: a chat is a comparison with one variant, whose answer is streamed.
namespace sw::cli {
namespace {

/// Checks every Setup before it sends anything.
Result<QList<RunPlan>> planAll(const QCommandLineParser &parser, const Console &console,
                               const Request &request, QList<Setup> setups)
{
    findFlowsAmong(setups, request.skills.catalog);
    const auto withSkill = std::ranges::find_if(setups, [](const Setup &setup) {
        return !setup.skills.isEmpty() && commitOfSpec(setup.skills.first().reference).isEmpty();
    });
    const SkillChoice skill = withSkill == setups.end() ? SkillChoice() : withSkill->skills.first();
    if (const Result<> valid =
            checkOutCommits(setups, skill, request.skills, request.services->home())
                .and_then([&] { return applyValues(parser, request.skills, setups); })
                .and_then([&] { return applyWorkOptions(parser, setups); });
        !valid)
        return fail(valid.error());
    QList<RunPlan> plans;
    for (const Setup &setup : std::as_const(setups)) {
        const Result<RunPlan> plan =
            armFromOptions(parser, *request.services, setup).and_then([&](const Arm &arm) {
                return request.services->runner().plan(
                    {.arm = arm,
                     .question = request.question,
                     .skills = request.skills,
                     .sharedSkills = skillsOfAll(setups, request.skills)});
            });
        if (!plan)
            return fail(withCliRemedy(plan.error()));
        warnOfWithheldScripts(setup, request.skills, console);
        recordSkillsOf(setup, request.skills, *request.services);
        plans.append(*plan);
    }
    return plans;
}

void declareChatOptions(QCommandLineParser &parser)
{
    declareSkillOption(parser);
    parser.addOption(
        {"apply", Tr::tr("Write the changes of a complete answer back to the project.")});
    declareAnswerOptions(parser);
}

Result<ExitStatus> chat(const QCommandLineParser &parser, const Console &console)
{
    if (parser.isSet("apply") && !parser.isSet("project"))
        return fail(Tr::tr("--apply goes with --project."));
    const Result<Request> request = Request::read(parser, console, false);
    if (!request)
        return fail(request.error());
    Runner &runner = request->services->runner();
    return planAll(parser, console, *request, {setupOfSkills(parser)})
        .map([&](const QList<RunPlan> &plans) {
            const Run run = answerAll(runner, plans, console, !console.wantsJson()).first();
            const ExitStatus status = conclude(parser, console, run, runner);
            return offerChanges(run, runner, console,
                                parser.isSet("apply") && run.status == AnswerStatus::Complete)
                       ? status
                       : ExitStatus::WorkFailed;
        });
}

void declareCompareOptions(QCommandLineParser &parser)
{
    parser.addOption(
        {"variant",
         Tr::tr("none, a skill, git:REF, or the file of a Setup or a flow. Give two or more."),
         "SPEC"});
    declareAnswerOptions(parser);
}

Result<ExitStatus> compare(const QCommandLineParser &parser, const Console &console)
{
    const QStringList specs = parser.values("variant");
    if (specs.size() < 2)
        return fail(Tr::tr("Give at least two variants with --variant."));
    QList<Setup> setups;
    for (const QString &spec : specs) {
        const Result<Setup> setup = setupOfSpec(spec, console);
        if (!setup)
            return fail(setup.error());
        setups.append(*setup);
    }
    const Result<Request> request = Request::read(parser, console, false);
    const auto plans = request ? planAll(parser, console, *request, setups) : fail(request.error());
    if (!plans)
        return fail(plans.error());
    Runner &runner = request->services->runner();
    const QList<Run> runs = answerAll(runner, *plans, console, false);

    QJsonArray variants;
    QStringList sections;
    bool allSucceeded = true;
    for (qsizetype i = 0; i < specs.size(); ++i) {
        const Run &run = runs.at(i);
        const bool savedFiles = deliverFilesOf(run, runner, parser, console);
        if (!savedFiles || run.status != AnswerStatus::Complete)
            allSucceeded = false;
        QJsonObject variant = runToJson(run);
        variant.insert("label", specs[i]);
        variants.append(variant);
        sections.append(u"=== %1 (%2)\n%3\n"_s.arg(specs[i], outcomeText(run), run.text()));
        for (const QString &note : run.notes())
            console.note(specs[i] + ": " + note);
        if (hasProblem(run) || !run.setup.project.isEmpty())
            console.note(specs[i] + ": " + outcomeText(run));
        offerChanges(run, runner, console, false);
    }
    if (console.wantsJson())
        console.printJson(QJsonObject{{"variants", variants}});
    else
        console.print(sections.join(u'\n'));
    return allSucceeded ? ExitStatus::Success : ExitStatus::WorkFailed;
}

} // namespace

Command chatCommand()
{
    return {"chat", Tr::tr("Answer one message with some skills."), declareChatOptions, chat,
            runToJson({.status = AnswerStatus::Failed})};
}

Command compareCommand()
{
    return {"compare",
            Tr::tr("Answer one message with several variants at once."),
            declareCompareOptions,
            compare,
            {{"variants", QJsonArray()}}};
}

} // namespace sw::cli
