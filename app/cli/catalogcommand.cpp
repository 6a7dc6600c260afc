#include "app/cli/clientoptions.h"
#include "app/cli/commands.h"
#include "app/cli/namedskills.h"
#include "app/cli/options.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"

#include <QCommandLineParser>

namespace sw::cli {

namespace {

void declareCatalogCall(QCommandLineParser &parser)
{
    declareLibraryOption(parser);
    parser.addOption(
        {"client", Tr::tr("claude-code, codex, copilot or nanobot."), "NAME", "claude-code"});
    declareContextOption(parser);
    parser.addPositionalArgument(
        "PATH", Tr::tr("Skill files, or folders of skills. By default the library."), "[PATH...]");
}

Result<ExitStatus> showCatalog(const QCommandLineParser &parser, const Console &console)
{
    const Result<ClientCatalog> catalog =
        readNamedSkills(parser, console).and_then([&](const Catalog &skills) {
            return readClientCatalog(parser, "client", {skills});
        });
    if (!catalog)
        return fail(catalog.error());
    const Client &client = *findClient(parser.value("client"));
    QJsonArray skills;
    for (const ClientCatalog::Entry &entry : catalog->entries) {
        skills.append(QJsonObject{{"name", entry.name},
                                  {"path", entry.path},
                                  {"fit", fitName(entry.fit)},
                                  {"description", entry.description},
                                  {"reason", entry.reason}});
        const QString detail = entry.fit == ClientCatalog::Fit::Cut
                                   ? u'…' + lastCodePoints(entry.description, 60)
                                   : entry.reason;
        if (!console.wantsJson())
            console.print(QString(fitName(entry.fit).leftJustified(10)
                                  + QString(entry.name + u' ' + detail).simplified() + u'\n'));
    }
    if (console.wantsJson())
        console.printJson(
            QJsonObject{{"client", client.id}, {"version", client.version}, {"skills", skills}});
    console.note(client.titleWithVersion() + ". " + catalog->summary());
    return ExitStatus::Success;
}

} // namespace

Command catalogCommand()
{
    return {"catalog",
            Tr::tr("Show which descriptions a client lists whole, shortens or drops."),
            declareCatalogCall,
            showCatalog,
            {{"skills", QJsonArray()}}};
}

} // namespace sw::cli
