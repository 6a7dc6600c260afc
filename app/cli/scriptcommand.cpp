#include "app/cli/commands.h"
#include "app/cli/interruption.h"
#include "app/cli/options.h"
#include "app/cli/packages.h"
#include "app/cli/scriptoptions.h"
#include "app/cli/standardstreams.h"
#include "core/base/tr.h"
#include "core/library/virtualenvironment.h"
#include "core/run/skillset.h"
#include "core/sandbox/scriptrun.h"
#include "core/services/services.h"

namespace sw::cli {
namespace {

void declareScriptCall(QCommandLineParser &parser)
{
    parser.addPositionalArgument("SKILL", Tr::tr("A name, name@range or path."));
    parser.addPositionalArgument("FILE", Tr::tr("One of its scripts, such as scripts/check.py."));
    parser.addPositionalArgument("ARG", Tr::tr("For the script."), "[-- ARG…]");
    parser.addOptions({
        {"attach", Tr::tr("Put a copy of a file in the working folder. Repeatable."), "FILE"},
        {"make-environment", Tr::tr("First install the skill's Python packages, if need be.")},
    });
    declareSaveFilesOption(parser);
    declarePermissionOptions(parser);
    declareLibraryOption(parser);
}

Result<ScriptCall> readCall(const QCommandLineParser &parser, const Console &console)
{
    const QStringList words = parser.positionalArguments();
    if (words.size() < 2)
        return fail(Tr::tr("Give a skill and one of its scripts."));
    const auto loaded = readCatalog(parser, console).and_then([&](const Catalog &catalog) {
        return SkillSet{catalog}.load({words[0]});
    });
    if (!loaded)
        return fail(loaded.error());
    if (const Diagnostic *error = loaded->skill.firstError())
        return fail(repairFirst(*error));
    // A terminal's input is not passed on, since nobody has been asked to type.
    ScriptCall call{.skill = loaded->skill,
                    .script = words[1],
                    .arguments = words.sliced(2),
                    .hasMoreInput = !isTerminal(stdin)};
    return readScriptFiles(parser.values("attach")).map([&](const QList<ScriptFile> &files) {
        call.files = files;
        return call;
    });
}

ScriptOutcome waitFor(ScriptRun &run, const Console &console)
{
    // Forward input as it arrives, since a pipe that nobody writes to may never be closed.
    if (run.call().hasMoreInput) {
        watchStandardInput(&run, [&run](const QByteArray &bytes) {
            if (bytes.isEmpty())
                run.closeInput();
            else
                run.addInput(bytes);
        });
    }
    QObject::connect(
        &run, &ScriptRun::printed, [&](QProcess::ProcessChannel channel, const QByteArray &bytes) {
            if (!console.wantsJson())
                console.pass(channel == QProcess::StandardOutput ? stdout : stderr, bytes);
        });
    QObject::connect(&run, &ScriptRun::retrying, std::bind_front(&Console::note, console));
    waitForAll({&run});
    return run.outcome();
}

Result<ExitStatus> runScript(const QCommandLineParser &parser, const Console &console)
{
    const Result<ScriptCall> call = readCall(parser, console);
    const auto services = call.and_then([&](const ScriptCall &) { return openServices(console); });
    if (!services)
        return fail(services.error());
    Scripts &scripts = (*services)->scripts();
    if (const Result<> valid = applyPermissionOptions(parser, scripts).and_then([&] {
            return makeSaveFilesFolder(parser);
        });
        !valid)
        return fail(valid.error());
    if (parser.isSet("make-environment")) {
        const VirtualEnvironment environment(scripts.toolchain(), call->skill);
        if (const Result<> made = makeEnvironment(environment, console); !made)
            return console.giveUp(made.error(), scriptCommand().refusalShape);
    }
    if (parser.isSet("allow-network") && !scriptNeedsOf(call->skill).network)
        console.note(Tr::tr("warning: the skill does not ask for the network, so it gets none. "
                            "Set its permissions.network."));

    ScriptRun run(scripts, *call);
    const ScriptOutcome outcome = waitFor(run, console);
    if (outcome.end == ScriptOutcome::End::Invalid || outcome.end == ScriptOutcome::End::Withheld)
        return fail(outcome.error);
    if (console.wantsJson())
        console.printJson(outcomeToJson(outcome));
    if (!outcome.succeeded())
        console.note(outcome.error.message);
    for (const QString &note : outcome.notes)
        console.note(note);
    if (!outcome.succeeded())
        noteMissingPackages(missingPackagesIn(outcome.errorOutput + outcome.output, call->skill,
                                              scripts.toolchain()),
                            console);
    return deliverFiles(parser, console, outcome.files) && outcome.succeeded() && !outcome.lostFiles
               ? ExitStatus::Success
               : ExitStatus::WorkFailed;
}

} // namespace

Command scriptCommand()
{
    return {"script",          Tr::tr("Run one of a skill's scripts in the sandbox."),
            declareScriptCall, runScript,
            outcomeToJson({}), Tr::tr("Put -- before the script's own arguments.")};
}

} // namespace sw::cli
