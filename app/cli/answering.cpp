#include "app/cli/answering.h"

#include "app/cli/interruption.h"
#include "app/cli/modeloptions.h"
#include "app/cli/options.h"
#include "app/cli/scriptoptions.h"
#include "app/cli/setupoptions.h"
#include "app/cli/standardstreams.h"
#include "core/base/tr.h"
#include "core/flow/flowrun.h"
#include "core/services/services.h"

#include <vector>

namespace sw::cli {
namespace {

Result<Question> readQuestion(const QCommandLineParser &parser, const QStringList &words,
                              bool hasScripts)
{
    Result<Question> question =
        (words.isEmpty() && parser.isSet("attach") ? QString() : readMessage(words))
            .map([](const QString &text) { return Question{text}; });
    for (const QString &path : question ? parser.values("attach") : QStringList()) {
        const Result<Attachment> attachment = readAttachment(path, hasScripts);
        if (!attachment)
            return fail(attachment.error());
        question->attachments.append(*attachment);
    }
    return question;
}

/// What has gone into a pipe or a file cannot be taken back, so text that may yet turn out to be
/// reasoning waits for its end. `isSpoiled` is set if such text was printed all the same.
void printText(ActiveRun *run, const Providers &providers, const Console &console, bool &isSpoiled)
{
    if (!isTerminal(stdout) && providers.mayReasonUnmarked(run->run().model)) {
        QObject::connect(run, &ActiveRun::finished, [=] { console.print(run->run().text); });
        return;
    }
    QObject::connect(run, &ActiveRun::textAdded, std::bind_front(&Console::print, console));
    QObject::connect(run, &ActiveRun::textRetracted, [console, &isSpoiled] {
        console.print("\n");
        console.note(Tr::tr("The text so far was the model's reasoning. Its answer follows."));
        isSpoiled = !isTerminal(stdout);
    });
}

void reportProgress(ActiveRun *run, const Console &console)
{
    QObject::connect(run, &ActiveRun::retrying, std::bind_front(&Console::note, console));
    QObject::connect(run, &ActiveRun::toolUsed, [console](const ToolUse &use) {
        if (!describe(use).isEmpty())
            console.note(describe(use));
    });
    const auto reportSteps = [run, console, told = std::make_shared<QHash<QString, QString>>()] {
        for (const StepRecord &step : run->run().steps) {
            const QString state = stateText(step);
            if (step.state != StepRecord::State::Waiting
                && std::exchange((*told)[step.id], state) != state)
                console.note(step.id + ": " + state);
        }
    };
    QObject::connect(run, &ActiveRun::progressed, reportSteps);
    QObject::connect(run, &ActiveRun::finished, reportSteps);
}

} // namespace

void declareAnswerOptions(QCommandLineParser &parser)
{
    declareSetOption(parser);
    declareLibraryOption(parser);
    declareModelOptions(parser);
    declareScriptOptions(parser);
    declareSaveFilesOption(parser);
    parser.addOption({"attach", Tr::tr("Send a text file or an image too. Repeatable."), "FILE"});
    declareMessageArgument(parser);
}

Result<Request> Request::read(const QCommandLineParser &parser, const Console &console,
                              bool hasFlow)
{
    const bool offersScripts = parser.isSet("allow-scripts");
    const Result<Question> question = readQuestion(
        parser, parser.positionalArguments().mid(hasFlow ? 1 : 0), offersScripts || hasFlow);
    const Result<Catalog> catalog =
        question.and_then([&](const Question &) { return readCatalog(parser, console); });
    auto services = catalog.and_then([&](const Catalog &) { return openServices(console); });
    if (!services)
        return fail(services.error());
    return applyPermissionOptions(parser, (*services)->scripts())
        .and_then([&] { return makeSaveFilesFolder(parser); })
        .map([&] {
            return Request{*question,
                           {.catalog = *catalog, .offersScripts = offersScripts},
                           std::move(*services)};
        });
}

QList<Run> answerAll(Runner &runner, const QList<AnswerPlan> &plans, const Console &console,
                     bool streamsText)
{
    // If one cannot start, the others still run.
    std::vector<Result<std::unique_ptr<ActiveRun>>> started;
    QList<ActiveRun *> running;
    bool isSpoiled = false;
    for (const AnswerPlan &plan : plans) {
        if (started.emplace_back(startAnswer(plan, runner)))
            running.append(started.back()->get());
    }
    for (ActiveRun *run : std::as_const(running)) {
        reportProgress(run, console);
        if (streamsText)
            printText(run, runner.providers(), console, isSpoiled);
        QObject::connect(run, &ActiveRun::finished, [&running] {
            if (std::ranges::all_of(std::as_const(running), &ActiveRun::isOver))
                QCoreApplication::quit();
        });
    }
    const Interruption interruption(
        [&] { std::ranges::for_each(std::as_const(running), &ActiveRun::stop); });
    if (!running.isEmpty())
        QCoreApplication::exec();

    QList<Run> runs;
    for (const auto &active : started) {
        runs.append(active ? (*active)->run()
                           : Run{.status = AnswerStatus::Failed, .error = active.error().message});
        if (active && !(*active)->storageError().isEmpty())
            console.note(Tr::tr("warning: %1").arg((*active)->storageError()));
    }
    if (isSpoiled) {
        runs.first().status = AnswerStatus::Failed;
        runs.first().error = Tr::tr("The output has the model's reasoning before its answer, since "
                                    "only its end was marked. Run this again: from now on this "
                                    "model's text waits until it is known to be the answer.");
    }
    return runs;
}

ExitStatus conclude(const QCommandLineParser &parser, const Console &console, const Run &run,
                    const RunStore &store)
{
    if (console.wantsJson())
        console.printJson(runToJson(run));
    else if (!run.text.isEmpty() && !run.text.endsWith(u'\n'))
        console.print("\n");
    for (const QString &note : run.notes)
        console.note(note);
    if (!console.wantsJson() || hasProblem(run))
        console.note(outcomeText(run));
    return deliverFilesOf(run, store, parser, console) && run.status == AnswerStatus::Complete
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
    if (run.savedTokens > 0)
        parts.insert(1, Tr::tr("about %L1 tokens saved").arg(run.savedTokens));
    parts.removeAll(QString());
    return parts.join(" · ");
}

bool deliverFilesOf(const Run &run, const RunStore &store, const QCommandLineParser &parser,
                    const Console &console)
{
    const Result<QList<ScriptFile>> files = store.contentsOf(run.files);
    if (!files)
        console.note(files.error().message);
    if (run.lostFiles)
        console.note(Tr::tr("A script wrote more files than can be kept."));
    return files && deliverFiles(parser, console, *files)
           && !(run.lostFiles && parser.isSet("save-files"));
}

} // namespace sw::cli
