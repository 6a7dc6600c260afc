#include "app/cli/commands.h"
#include "core/base/log.h"
#include "core/base/tr.h"

#include <QCommandLineParser>

namespace sw::cli {
namespace {

QString overview(const QList<Command> &commands)
{
    QString text = Tr::tr("Usage: skillwright-cli COMMAND [options]\n\nCommands:\n");
    for (const Command &command : commands)
        text += "  " + command.name.leftJustified(14) + command.summary + u'\n';
    return text + Tr::tr("\n“skillwright-cli COMMAND --help” lists a command's options.\n");
}

ExitStatus runCommand(const Command &command, const QStringList &arguments, const Console &console)
{
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    command.declareOptions(parser);
    parser.addOption({"json", Tr::tr("Print JSON and nothing else, also on failure.")});
    parser.addOption(
        {"verbose", Tr::tr("Print a log on standard error, without keys or messages.")});
    parser.addOption({{"h", "help"}, Tr::tr("Show this help.")});

    if (!parser.parse(arguments))
        return console.refuse({(parser.errorText() + u' ' + command.parsingHint).trimmed()},
                              command.refusalShape);
    if (parser.isSet("help")) {
        const QString help = parser.helpText();
        console.print(Tr::tr("Usage: skillwright-cli %1 ").arg(command.name)
                      + help.mid(help.indexOf("[options]")));
        return ExitStatus::Success;
    }
    if (parser.isSet("verbose"))
        enableLogging();
    const Result<ExitStatus> status = command.run(parser, console);
    return status ? *status : console.refuse(status.error(), command.refusalShape);
}

ExitStatus dispatch(QStringList arguments)
{
    // Known before parsing, so that a call that cannot be parsed is answered in JSON too.
    const Console console(arguments.mid(0, arguments.indexOf("--")).contains("--json"));
    const QString name = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    if (name == "--version" || name == "-v") {
        console.print("skillwright-cli " SKILLWRIGHT_VERSION "\n");
        return ExitStatus::Success;
    }

    const QList<Command> commands = {
        newCommand(),         listCommand(),   lintCommand(),     catalogCommand(),
        setCommand(),         promptCommand(), chatCommand(),     applyCommand(),
        compareCommand(),     evalCommand(),   coverageCommand(), improveCommand(),
        importCasesCommand(), routeCommand(),  triggersCommand(), scriptCommand(),
        environmentCommand(), flowCommand(),   historyCommand(),  releaseCommand(),
        restoreCommand(),     packCommand(),   installCommand(),  updateCommand(),
        deliverCommand()};

    if (name == "--help" || name == "-h" || name == "help") {
        console.print(overview(commands));
        return ExitStatus::Success;
    }
    const auto command = std::ranges::find(commands, name, &Command::name);
    if (command != commands.end())
        return runCommand(*command, arguments, console);

    console.note(overview(commands));
    return console.refuse({name.isEmpty() || name.startsWith(u'-')
                               ? Tr::tr("Give a command first; its options follow it.")
                               : Tr::tr("There is no command “%1”.").arg(name)});
}

} // namespace
} // namespace sw::cli

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    const sw::cli::ExitStatus status = sw::cli::dispatch(QCoreApplication::arguments());
    if (status != sw::cli::ExitStatus::Success || !std::ferror(stdout))
        return int(status);
    return int(
        sw::cli::Console(false).giveUp({sw::Tr::tr("Standard output could not be written.")}));
}
