#pragma once

#include "app/cli/console.h"

class QCommandLineParser;

namespace sw::cli {

struct Command
{
    QString name;
    QString summary;
    void (*declareOptions)(QCommandLineParser &parser);
    /// An error result is a usage error: nothing was sent.
    Result<ExitStatus> (*run)(const QCommandLineParser &parser, const Console &console);
    QJsonObject refusalShape; ///< The keys of `--json` output when nothing could be run.
    QString parsingHint;      ///< Appended to the error for a command line that cannot be parsed.
};

Command listCommand();
Command lintCommand();
Command catalogCommand();
Command setCommand();
Command promptCommand();
Command chatCommand();
Command applyCommand();
Command compareCommand();
Command evalCommand();
Command coverageCommand();
Command improveCommand();
Command newCommand();
Command importCasesCommand();
Command routeCommand();
Command triggersCommand();
Command scriptCommand();
Command environmentCommand();
Command flowCommand();
Command historyCommand();
Command releaseCommand();
Command restoreCommand();
Command packCommand();
Command installCommand();
Command updateCommand();
Command deliverCommand();

} // namespace sw::cli
