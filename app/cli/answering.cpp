#include "app/cli/answering.h"

#include "app/cli/interruption.h"
#include "app/cli/modeloptions.h"
#include "app/cli/options.h"
#include "app/cli/packages.h"
#include "app/cli/scriptoptions.h"
#include "app/cli/setupoptions.h"
#include "app/cli/standardstreams.h"
#include "app/cli/workoptions.h"
#include "core/base/tr.h"
#include "core/llm/providers.h"
#include "core/run/failedimports.h"
#include "core/run/runner.h"
#include "core/run/runtext.h"
#include "core/sandbox/scripts.h"
#include "core/services/services.h"
#include "core/work/workstore.h"

#include <vector>

namespace sw::cli {
namespace {

Result<Question> readQuestion(const QCommandLineParser &parser, const QStringList &words,
                              bool takesAnyFile)
{
    const Result<QString> text =
        words.isEmpty() && parser.isSet("attach") ? QString() : readMessage(words);
    if (!text)
        return fail(text.error());
    Question question{*text};
    for (const QString &path : parser.values("attach")) {
        const Result<Attachment> attachment = readAttachment(path, takesAnyFile);
        if (!attachment)
            return fail(attachment.error());
        question.attachments.append(*attachment);
    }
    return question;
}

/// What has gone into a pipe or a file cannot be taken back, so text that may yet turn out to be
/// reasoning is held back until the run ends. `leakedReasoning` is set if such text was printed all
/// the same.
void printText(ActiveRun *run, const Providers &providers, const Console &console,
               bool &leakedReasoning)
{
    if (!isTerminal(stdout) && providers.mayReasonUnmarked(run->run().model)) {
        QObject::connect(run, &ActiveRun::finished, [=] { console.print(run->run().text()); });
        return;
    }
    QObject::connect(run, &ActiveRun::recorded,
                     [console, &leakedReasoning, hasText = false,
                      needsGap = false](const RunEvent &event) mutable {
                         if (const auto *piece = std::get_if<TextEvent>(&event)) {
                             console.print(needsGap ? "\n\n" + piece->text : piece->text);
                             hasText = true;
                             needsGap = false;
                         } else if (std::holds_alternative<ToolCallEvent>(event)) {
                             needsGap = hasText;
                         } else if (std::holds_alternative<RetractionEvent>(event)) {
                             console.print("\n");
                             console.note(Tr::tr(
                                 "The text so far was the model's reasoning. Its answer follows."));
                             leakedReasoning = !isTerminal(stdout);
                         }
                     });
}

/// For standard error. Empty for an event that is not worth a line there.
QString progressLine(const RunEvent &event, const Run &run)
{
    if (const auto *retry = std::get_if<RetryEvent>(&event))
        return retry->text;
    if (std::holds_alternative<ToolResult>(event))
        return describe(run.toolUses().last());
    const auto *step = std::get_if<StepRecord>(&event);
    if (step && step->state != StepRecord::State::Waiting)
        return step->id + ": " + stateText(*step);
    return {};
}

void reportProgress(ActiveRun *run, const Console &console)
{
    QObject::connect(run, &ActiveRun::recorded, [run, console](const RunEvent &event) {
        if (const QString line = progressLine(event, run->run()); !line.isEmpty())
            console.note(line);
    });
}

} // namespace

void declareAnswerOptions(QCommandLineParser &parser)
{
    declareSetOption(parser);
    declareLibraryOption(parser);
    declareModelOptions(parser);
    declareScriptOptions(parser);
    declareSaveFilesOption(parser);
    parser.addOption({"attach",
                      Tr::tr("Send a file too: text, an image or, with --work, any. Repeatable."),
                      "FILE"});
    declareMessageArgument(parser);
}

Result<Request> Request::read(const QCommandLineParser &parser, const Console &console,
                              bool hasFlow)
{
    const bool offersScripts = parser.isSet("allow-scripts") || wantsWork(parser);
    const Result<Question> question = readQuestion(
        parser, parser.positionalArguments().mid(hasFlow ? 1 : 0), offersScripts || hasFlow);
    const Result<Catalog> catalog =
        question.and_then([&](const Question &) { return readCatalog(parser, console); });
    auto services = catalog.and_then([&](const Catalog &) { return openServices(console); });
    if (!services)
        return fail(services.error());
    return applyToolOptions(parser, console, **services)
        .and_then([&] { return makeSaveFilesFolder(parser); })
        .map([&] {
            return Request{*question,
                           {.catalog = *catalog, .offersScripts = offersScripts},
                           std::move(*services)};
        });
}

QList<Run> answerAll(Runner &runner, const QList<RunPlan> &plans, const Console &console,
                     bool streamsText)
{
    // If one cannot start, the others still run.
    std::vector<Result<std::unique_ptr<ActiveRun>>> started;
    QList<Job *> running;
    bool leakedReasoning = false;
    for (const RunPlan &plan : plans) {
        if (!started.emplace_back(runner.start(plan)))
            continue;
        ActiveRun *run = started.back()->get();
        running.append(run);
        reportProgress(run, console);
        if (streamsText)
            printText(run, runner.providers(), console, leakedReasoning);
    }
    waitForAll(running);

    QList<Run> runs;
    for (const auto &active : started) {
        runs.append(active ? (*active)->run()
                           : Run{.status = AnswerStatus::Failed, .error = active.error().message});
        noteMissingPackages(missingPackagesOf(runs.last(), runner.scripts().toolchain()), console);
        if (active && !(*active)->storageError().isEmpty())
            console.note(Tr::tr("warning: %1").arg((*active)->storageError()));
    }
    if (leakedReasoning) {
        runs.first().status = AnswerStatus::Failed;
        runs.first().error = Tr::tr("The output has the model's reasoning before its answer, since "
                                    "only its end was marked. Run this again: from now on this "
                                    "model's text waits until it is known to be the answer.");
    }
    return runs;
}

ExitStatus conclude(const QCommandLineParser &parser, const Console &console, const Run &run,
                    const Runner &runner)
{
    if (console.wantsJson())
        console.printJson(runToJson(run));
    else if (!run.text().isEmpty() && !run.text().endsWith(u'\n'))
        console.print("\n");
    for (const QString &note : run.notes())
        console.note(note);
    if (!console.wantsJson() || hasProblem(run))
        console.note(outcomeText(run));
    return deliverFilesOf(run, runner, parser, console) && run.status == AnswerStatus::Complete
               ? ExitStatus::Success
               : ExitStatus::WorkFailed;
}

bool hasProblem(const Run &run)
{
    return run.status != AnswerStatus::Complete || run.output.verdict > OutputCheck::Verdict::Fits;
}

QString outcomeText(const Run &run)
{
    if (run.status != AnswerStatus::Complete)
        return statusName(run.status) + ": " + run.error;
    QStringList parts = {usageSummary(run), describe(run.output).simplified()};
    if (run.prompt.savedTokens > 0)
        parts.insert(1, Tr::tr("about %L1 tokens saved").arg(run.prompt.savedTokens));
    parts.removeAll(QString());
    return parts.join(" · ");
}

bool deliverFilesOf(const Run &run, const Runner &runner, const QCommandLineParser &parser,
                    const Console &console)
{
    // The work folder also has the files that the run had no room for.
    if (run.lostFiles && !run.workFolder.isEmpty() && parser.isSet("save-files")) {
        QSet<QString> changed;
        for (const FileChange &change : run.changes())
            changed.insert(change.path);
        bool savedAll = !changed.isEmpty();
        const Result<> read = forEachStoredFile(
            runner.workFolderOf(run), run.id,
            [&](const QString &path) { return changed.contains(path); },
            [&](const ScriptFile &file) {
                savedAll = deliverFiles(parser, console, {file}) && savedAll;
                return Result<>();
            });
        if (!read)
            console.note(read.error().message);
        return read && savedAll;
    }
    const Result<QList<ScriptFile>> files = runner.store().contentsOf(run.files());
    if (!files)
        console.note(files.error().message);
    if (run.lostFiles && run.workFolder.isEmpty())
        console.note(Tr::tr("A script wrote more files than can be kept."));
    if (!run.setup.project.isEmpty() && !parser.isSet("save-files"))
        return files.has_value();
    return files && deliverFiles(parser, console, *files)
           && !(run.lostFiles && parser.isSet("save-files"));
}

} // namespace sw::cli
