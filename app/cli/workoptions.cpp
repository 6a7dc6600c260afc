#include "app/cli/workoptions.h"

#include "app/cli/clientoptions.h"
#include "app/cli/scriptoptions.h"
#include "core/base/tr.h"
#include "core/mcp/mcpservers.h"
#include "core/services/services.h"

#include <QCommandLineParser>
#include <QFileInfo>

namespace sw::cli {

namespace {

Result<McpFile> readMcpFiles(const QCommandLineParser &parser)
{
    McpFile all;
    for (const QString &path : parser.values("mcp")) {
        const Result<McpFile> file = McpFile::read(path);
        if (!file || !file->problems.isEmpty())
            return fail(u"--mcp %1: %2"_s.arg(path, file ? file->problems.join(u' ')
                                                         : file.error().message));
        for (const McpServer &server : file->servers) {
            if (std::ranges::count(all.servers, server.name, &McpServer::name) > 0)
                return fail(Tr::tr("--mcp: two servers are called “%1”.").arg(server.name));
            all.servers.append(server);
        }
        all.notes += file->notes;
    }
    return all;
}

} // namespace

void declareWorkOptions(QCommandLineParser &parser)
{
    parser.addOptions({
        {"work",
         Tr::tr("Give the model a work folder in the sandbox, with a shell and file tools.")},
        {"project", Tr::tr("As --work, and the folder starts as a copy of this one."), "DIR"},
        {"mcp",
         Tr::tr("Offer the tools of the servers in this mcpServers file, and call them without "
                "asking."),
         "FILE"},
    });
    declareClientOptions(parser);
}

bool wantsWork(const QCommandLineParser &parser)
{
    return parser.isSet("work") || parser.isSet("project") || parser.isSet("client");
}

Result<> applyToolOptions(const QCommandLineParser &parser, const Console &console,
                          Services &services)
{
    const Result<McpFile> mcp = readMcpFiles(parser);
    if (!mcp)
        return fail(mcp.error());
    for (const QString &note : mcp->notes)
        console.note(note);
    services.mcpServers().useOnly(mcp->servers);
    return applyClientProgram(parser, services).and_then([&] {
        return applyPermissionOptions(parser, services.scripts());
    });
}

Result<> applyWorkOptions(const QCommandLineParser &parser, QList<Setup> &setups)
{
    const WorkChoice work{wantsWork(parser),
                          QFileInfo(parser.value("project")).canonicalFilePath()};
    if (parser.isSet("project") && work.project.isEmpty())
        return fail(Tr::tr("--project: there is no folder “%1”.").arg(parser.value("project")));
    if (!work.isOn && WorkChoice::sharedBy(setups).isOn)
        return fail(Tr::tr("A Setup file asks for a work folder. Allow that with --work."));
    const Result<McpFile> mcp = readMcpFiles(parser);
    if (!mcp)
        return fail(mcp.error());
    for (Setup &setup : setups) {
        const Result<Setup> placed = withClientOption(parser, setup);
        if (!placed)
            return fail(placed.error());
        setup = work.appliedTo(*placed);
        for (const McpServer &server : mcp->servers)
            setup.mcpServers.append(server.name);
        setup.mcpServers.removeDuplicates();
    }
    return {};
}

} // namespace sw::cli
