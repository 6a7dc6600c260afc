#include "app/cli/options.h"

#include "app/cli/console.h"
#include "core/base/exactjson.h"
#include "core/base/log.h"
#include "core/base/tr.h"
#include "core/library/library.h"
#include "core/library/scan.h"
#include "core/services/services.h"

#include <QDir>

namespace sw::cli {

void declareLibraryOption(QCommandLineParser &parser)
{
    parser.addOption({"library",
                      Tr::tr("Read only this folder. Repeatable; the first wins a name clash."),
                      "DIR"});
}

void declareMessageArgument(QCommandLineParser &parser)
{
    parser.addPositionalArgument("MESSAGE", Tr::tr("The user's message; - reads standard input."));
}

void declareIncludeOption(QCommandLineParser &parser)
{
    parser.addOption(
        {"include",
         Tr::tr("Take this file of the skill, although it counts as private. Repeatable."),
         "FILE"});
}

Result<Catalog> readCatalog(const QCommandLineParser &parser, const Console &console)
{
    // Opening the services recovers any file transaction that a killed program left half done.
    if (!QDir(Home::standard().journalFolder()).isEmpty())
        logIfFailed(lcStore, "finish an interrupted change", openServices(console));
    QList<LibrarySource> sources;
    for (const QString &folder : parser.values("library")) {
        if (!QFileInfo::exists(folder))
            return fail(Tr::tr("The library %1 does not exist.").arg(folder));
        sources.append({QDir::cleanPath(QFileInfo(folder).absoluteFilePath())});
    }
    if (sources.isEmpty()) {
        const Home home = Home::standard();
        const auto settings = home.openSettings();
        if (!settings)
            return fail(settings.error());
        sources = configuredSources(home, **settings);
    }
    Catalog catalog = scanSources(
        sources, {.environment = std::make_shared<Environment>(Toolchain::of(Home::standard())),
                  .releasesFolder = Home::standard().releasesFolder()});
    for (const QString &problem : catalog.problems())
        console.note(Tr::tr("warning: %1").arg(problem));
    return catalog;
}

void noteIfOnlyExamples(const Catalog &catalog, const Console &console)
{
    if (!catalog.entries().isEmpty()
        && std::ranges::all_of(catalog.entries(), &CatalogEntry::isBundled))
        console.note(Tr::tr(
            "Your library has only the examples. For a folder of skills, add --library FOLDER."));
}

Result<QString> readMessage(const QStringList &arguments)
{
    if (arguments.size() != 1)
        return fail(Tr::tr("Give one message, in quotes, or - to read it from standard input."));
    return arguments.first() == u'-' ? Console::readInput() : arguments.first();
}

Result<double> readNumber(const QCommandLineParser &parser, const QString &option,
                          const ValueRule &rule)
{
    const Result<QJsonValue> number = rule.accept(parser.value(option));
    if (!number)
        return fail(u"--%1: %2"_s.arg(option, number.error().message));
    return toDouble(*number);
}

Result<std::unique_ptr<Services>> openServices(const Console &console)
{
    auto services = Services::open(Home::standard());
    if (services && !(*services)->notice().isEmpty())
        console.note(Tr::tr("warning: %1").arg((*services)->notice()));
    return services;
}

Error withCliRemedy(const Error &error)
{
    if (error.code == "no-provider")
        return {Tr::tr("No model is set up. Give --base-url and --model, or add a provider in "
                       "the window.")};
    if (error.code == "no-model")
        return {Tr::tr("Name a model with --model.")};
    if (error.code == "needs-work")
        return {Tr::tr("%1 Give it one with --work.").arg(error.message), error.code, error.line};
    return error.code == "parameter"
               ? Error{Tr::tr("%1 Use --set skill.parameter=value.").arg(error.message)}
               : error;
}

} // namespace sw::cli
