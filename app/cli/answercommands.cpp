#include "app/cli/commands.h"
#include "app/cli/interruption.h"
#include "app/cli/options.h"
#include "core/base/tr.h"
#include "core/eval/comparison.h"
#include "core/run/setupfile.h"
#include "core/workspace/workspace.h"

/// `chat` and `compare`: a chat is a comparison with one variant, whose answer is streamed.
namespace sw::cli {
namespace {

QJsonObject runJson(const Run &run)
{
    QJsonArray skills;
    for (const UsedSkill &skill : run.skills)
        skills.append(skill.name);
    QJsonValue usage;
    if (run.usage)
        usage = QJsonObject{{"input_tokens", run.usage->inputTokens},
                            {"output_tokens", run.usage->outputTokens}};
    return {{"text", run.text},
            {"status", statusName(run.status)},
            {"error", run.error.isEmpty() ? QJsonValue() : run.error},
            {"skills_used", skills},
            {"usage", usage},
            {"model", run.model.isEmpty() ? QJsonValue() : run.model},
            {"elapsed_ms", run.elapsedMs}};
}

/// Checks every Setup before it sends anything, then waits for all the answers.
Result<QList<Run>> answerAll(const QCommandLineParser &parser, const Console &console,
                             QList<Setup> setups, bool streamsText)
{
    const Result<QString> message = readMessage(parser);
    if (!message)
        return fail(message.error());
    const Result<Catalog> catalog = readCatalog(parser, console);
    if (!catalog)
        return fail(catalog.error());
    const SkillSet skills{*catalog};
    const auto workspace = applyValues(parser, skills, setups).and_then([] {
        return Workspace::open(Home::standard());
    });
    if (!workspace)
        return fail(workspace.error());

    QList<Result<RunPlan>> plans;
    for (const Setup &setup : std::as_const(setups)) {
        plans.append(planWithOptions(parser, **workspace, setup, *message, skills));
        if (!plans.last())
            return fail(plans.last().error());
    }

    Comparison comparison((*workspace)->runner(), plans);
    if (const Result<ActiveRun *> first = comparison.runAt(0); first && streamsText)
        QObject::connect(*first, &ActiveRun::textAdded, std::bind_front(&Console::print, console));
    QObject::connect(&comparison, &Comparison::runFinished, [&] {
        if (comparison.runningCount() == 0)
            QCoreApplication::quit();
    });
    const Interruption interruption([&] { comparison.stop(); });
    if (comparison.runningCount() > 0)
        QCoreApplication::exec();

    QList<Run> runs;
    for (qsizetype i = 0; i < comparison.size(); ++i) {
        const Result<ActiveRun *> active = comparison.runAt(i);
        runs.append(active ? (*active)->run()
                           : Run{.status = AnswerStatus::Failed, .error = active.error().message});
        if (active && !(*active)->storageError().isEmpty())
            console.note(Tr::tr("warning: %1").arg((*active)->storageError()));
    }
    return runs;
}

QString outcomeText(const Run &run)
{
    return run.status == AnswerStatus::Complete ? usageSummary(run)
                                                : statusName(run.status) + ": " + run.error;
}

ExitStatus exitStatusOf(const QList<Run> &runs)
{
    const bool allComplete =
        std::ranges::count(runs, AnswerStatus::Complete, &Run::status) == runs.size();
    return allComplete ? ExitStatus::Success : ExitStatus::WorkFailed;
}

void declareAnswerOptions(QCommandLineParser &parser)
{
    declareSetOption(parser);
    declareLibraryOption(parser);
    declareModelOptions(parser);
    declareMessageArgument(parser);
}

void declareChatOptions(QCommandLineParser &parser)
{
    declareSkillOption(parser);
    declareAnswerOptions(parser);
}

Result<ExitStatus> chat(const QCommandLineParser &parser, const Console &console)
{
    const Result<QList<Run>> runs =
        answerAll(parser, console, {setupOfSkills(parser)}, !console.wantsJson());
    if (!runs)
        return fail(runs.error());
    const Run &run = runs->first();
    if (console.wantsJson())
        console.printJson(runJson(run));
    else if (!run.text.isEmpty() && !run.text.endsWith(u'\n'))
        console.print("\n");
    if (!console.wantsJson() || run.status != AnswerStatus::Complete)
        console.note(outcomeText(run));
    return exitStatusOf(*runs);
}

void declareCompareOptions(QCommandLineParser &parser)
{
    parser.addOption(
        {"variant", Tr::tr("none, a skill, or a Setup saved as YAML. Give two or more."), "SPEC"});
    declareAnswerOptions(parser);
}

Result<Setup> setupOfVariant(const QString &spec)
{
    if (spec == "none")
        return Setup();
    return isSetupFile(spec) ? readSetupFile(spec) : Setup{.skills = {{spec}}};
}

Result<ExitStatus> compare(const QCommandLineParser &parser, const Console &console)
{
    const QStringList specs = parser.values("variant");
    if (specs.size() < 2)
        return fail(Tr::tr("Give at least two variants with --variant."));
    QList<Setup> setups;
    for (const QString &spec : specs) {
        const Result<Setup> setup = setupOfVariant(spec);
        if (!setup)
            return fail(setup.error());
        if (std::ranges::any_of(setup->skills, &SkillChoice::usesDraft))
            console.note(Tr::tr("warning: %1 asks for a draft. Only the window has drafts, so the "
                                "saved skill is used.")
                             .arg(spec));
        setups.append(*setup);
    }
    const Result<QList<Run>> runs = answerAll(parser, console, setups, false);
    if (!runs)
        return fail(runs.error());

    QJsonArray variants;
    QStringList sections;
    for (qsizetype i = 0; i < specs.size(); ++i) {
        const Run &run = runs->at(i);
        QJsonObject variant = runJson(run);
        variant.insert("label", specs[i]);
        variants.append(variant);
        sections.append(u"=== %1 (%2)\n%3\n"_s.arg(specs[i], outcomeText(run), run.text));
        if (run.status != AnswerStatus::Complete)
            console.note(specs[i] + ": " + outcomeText(run));
    }
    if (console.wantsJson())
        console.printJson(QJsonObject{{"variants", variants}});
    else
        console.print(sections.join(u'\n'));
    return exitStatusOf(*runs);
}

} // namespace

Command chatCommand()
{
    return {"chat", Tr::tr("Answer one message with some skills."), declareChatOptions, chat,
            runJson({.status = AnswerStatus::Failed})};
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
