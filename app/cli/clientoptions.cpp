#include "app/cli/clientoptions.h"

#include "app/cli/options.h"
#include "core/base/tr.h"
#include "core/clients/clientbackend.h"
#include "core/run/runner.h"
#include "core/services/services.h"

#include <QCommandLineParser>
#include <QFileInfo>

namespace sw::cli {

void declareContextOption(QCommandLineParser &parser)
{
    parser.addOption({"context",
                      Tr::tr("The model's context, on which the catalog's size depends. Default: "
                             "that of the client's own model."),
                      "TOKENS"});
}

Result<ClientCatalog> readClientCatalog(const QCommandLineParser &parser, const QString &option,
                                        const SkillSet &skills)
{
    QStringList ids;
    for (const Client *client : measuredClients())
        ids.append(client->id);
    if (!ids.contains(parser.value(option)))
        return fail(Tr::tr("--%1 takes one of these: %2.").arg(option, ids.join(", ")));
    const Client &client = *findClient(parser.value(option));
    if (!parser.isSet("context"))
        return catalogIn(client, skills);
    return readNumber(parser, "context",
                      {.type = ValueType::Integer, .minimum = 1000, .maximum = 100'000'000})
        .map([&](double tokens) { return catalogIn(client, skills, int(tokens)); });
}

void declareClientOptions(QCommandLineParser &parser)
{
    parser.addOptions({
        {"client", Tr::tr("Run inside claude-code or codex, in a work folder."), "NAME"},
        {"client-program", Tr::tr("That client's program. Default: the one on the PATH."), "FILE"},
    });
}

Result<Setup> withClientOption(const QCommandLineParser &parser, Setup setup)
{
    if (!parser.isSet("client"))
        return setup;
    if (!runnableClientIds().contains(parser.value("client")))
        return fail(
            Tr::tr("--%1 takes one of these: %2.").arg("client", runnableClientIds().join(", ")));
    if (!setup.target.flowReference().isEmpty())
        return fail(Tr::tr("A flow cannot run inside a client."));
    if (setup.target.kind.isEmpty())
        setup.target = Target::client(parser.value("client"));
    return setup;
}

Result<> applyClientProgram(const QCommandLineParser &parser, Services &services)
{
    if (!parser.isSet("client-program"))
        return {};
    const QFileInfo program(parser.value("client-program"));
    if (!program.isFile() || !program.isExecutable())
        return fail(Tr::tr("--client-program: “%1” is not a program.").arg(program.filePath()));
    services.runner().setBackend(
        Target::clientKind, clientBackend([&services, path = program.absoluteFilePath(),
                                           only = parser.value("client")](const QString &id) {
            return only.isEmpty() || id == only ? path : clientProgram(services.settings(), id);
        }));
    return {};
}

} // namespace sw::cli
