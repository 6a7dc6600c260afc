#include "app/cli/commands.h"
#include "app/cli/interruption.h"
#include "app/cli/options.h"
#include "core/base/tr.h"
#include "core/run/rungroup.h"
#include "core/workspace/workspace.h"

/// `chat` and `compare`: a chat is a comparison with one variant, whose answer is streamed.
namespace sw::cli {
namespace {

Result<Question> readQuestion(const QCommandLineParser &parser)
{
    Result<Question> question =
        readMessage(parser).map([](const QString &text) { return Question{text}; });
    for (const QString &path : question ? parser.values("attach") : QStringList()) {
        const Result<Attachment> attachment = readAttachment(path);
        if (!attachment)
            return fail(attachment.error());
        question->attachments.append(*attachment);
    }
    return question;
}

void reportProgress(ActiveRun *run, const Console &console)
{
    QObject::connect(run, &ActiveRun::retrying, std::bind_front(&Console::note, console));
    QObject::connect(run, &ActiveRun::toolUsed, [console](const ToolUse &use) {
        if (!describe(use).isEmpty())
            console.note(describe(use));
    });
}

/// Checks every Setup before it sends anything, then waits for all the answers.
Result<QList<Run>> answerAll(const QCommandLineParser &parser, const Console &console,
                             QList<Setup> setups, bool streamsText)
{
    const Result<Question> question = readQuestion(parser);
    if (!question)
        return fail(question.error());
    const Result<Catalog> catalog = readCatalog(parser, console);
    if (!catalog)
        return fail(catalog.error());
    const SkillSet skills{*catalog};
    const auto workspace =
        applyValues(parser, skills, setups).and_then([&] { return openWorkspace(console); });
    if (!workspace)
        return fail(workspace.error());

    QList<Result<RunPlan>> plans;
    for (Setup &setup : setups) {
        plans.append(applyModelOptions(parser, **workspace, setup)
                         .and_then([&](const Provider &provider) {
                             return planRun(setup, *question, skills, provider);
                         })
                         .map_error(inOurTerms));
        if (!plans.last())
            return fail(plans.last().error());
    }

    RunGroup group((*workspace)->runner(), plans);
    for (qsizetype i = 0; i < group.size(); ++i) {
        if (const Result<ActiveRun *> run = group.runAt(i))
            reportProgress(*run, console);
    }
    if (const Result<ActiveRun *> first = group.runAt(0); first && streamsText)
        QObject::connect(*first, &ActiveRun::textAdded, std::bind_front(&Console::print, console));
    QObject::connect(&group, &RunGroup::runFinished, [&] {
        if (group.runningCount() == 0)
            QCoreApplication::quit();
    });
    const Interruption interruption([&] { group.stop(); });
    if (group.runningCount() > 0)
        QCoreApplication::exec();

    QList<Run> runs;
    for (qsizetype i = 0; i < group.size(); ++i) {
        const Result<ActiveRun *> active = group.runAt(i);
        runs.append(active ? (*active)->run()
                           : Run{.status = AnswerStatus::Failed, .error = active.error().message});
        if (active && !(*active)->storageError().isEmpty())
            console.note(Tr::tr("warning: %1").arg((*active)->storageError()));
    }
    return runs;
}

bool needsAWord(const Run &run)
{
    return run.status != AnswerStatus::Complete || run.output.verdict > OutputCheck::Verdict::Fits;
}

QString outcomeText(const Run &run)
{
    if (run.status != AnswerStatus::Complete)
        return statusName(run.status) + ": " + run.error;
    QStringList parts = {usageSummary(run), describe(run.output).simplified()};
    if (run.savedTokens > 0)
        parts.insert(1, Tr::tr("about %L1 tokens saved").arg(run.savedTokens));
    parts.removeAll(QString());
    return parts.join(" · ");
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
    parser.addOption({"attach", Tr::tr("Send a text file or an image too. Repeatable."), "FILE"});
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
        console.printJson(runToJson(run));
    else if (!run.text.isEmpty() && !run.text.endsWith(u'\n'))
        console.print("\n");
    for (const QString &note : run.notes)
        console.note(note);
    if (!console.wantsJson() || needsAWord(run))
        console.note(outcomeText(run));
    return exitStatusOf(*runs);
}

void declareCompareOptions(QCommandLineParser &parser)
{
    parser.addOption(
        {"variant", Tr::tr("none, a skill, or a Setup saved as YAML. Give two or more."), "SPEC"});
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
    const Result<QList<Run>> runs = answerAll(parser, console, setups, false);
    if (!runs)
        return fail(runs.error());

    QJsonArray variants;
    QStringList sections;
    for (qsizetype i = 0; i < specs.size(); ++i) {
        const Run &run = runs->at(i);
        QJsonObject variant = runToJson(run);
        variant.insert("label", specs[i]);
        variants.append(variant);
        sections.append(u"=== %1 (%2)\n%3\n"_s.arg(specs[i], outcomeText(run), run.text));
        for (const QString &note : run.notes)
            console.note(specs[i] + ": " + note);
        if (needsAWord(run))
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
