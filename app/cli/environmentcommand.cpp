#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "app/cli/packages.h"
#include "core/base/tr.h"
#include "core/library/declaredpackages.h"
#include "core/library/virtualenvironment.h"
#include "core/run/skillset.h"
#include "core/store/home.h"

#include <QJsonArray>

namespace sw::cli {
namespace {

void declareEnvironment(QCommandLineParser &parser)
{
    parser.addPositionalArgument("SKILL", Tr::tr("A name, name@range or path."));
    parser.addOptions({
        {"add", Tr::tr("Install this package too, without changing the skill. Repeatable."),
         "PACKAGE"},
        {"forget-added", Tr::tr("First drop the packages that were added before.")},
    });
    declareLibraryOption(parser);
}

QJsonObject environmentToJson(const QStringList &packages, const QStringList &added)
{
    return {{"packages", QJsonArray::fromStringList(packages)},
            {"added", QJsonArray::fromStringList(added)}};
}

Result<ExitStatus> runEnvironment(const QCommandLineParser &parser, const Console &console)
{
    if (parser.positionalArguments().size() != 1)
        return fail(Tr::tr("Give one skill."));
    for (const QString &package : parser.values("add")) {
        const std::optional<PythonRequirement> requirement = parsePythonRequirement(package);
        if (!requirement || requirement->isOfInterpreter() || package.contains(u'\n'))
            return fail(Tr::tr("“%1” is no name for a package.").arg(package));
    }
    const auto loaded = readCatalog(parser, console).and_then([&](const Catalog &catalog) {
        return SkillSet{catalog}.load({parser.positionalArguments().first()});
    });
    if (!loaded)
        return fail(loaded.error());
    for (const Error &problem : declaredPackagesOf(loaded->skill.path).problems)
        console.note(Tr::tr("warning: %1").arg(problem.message));

    const Toolchain toolchain = Toolchain::of(Home::standard());
    if (parser.isSet("forget-added")) {
        if (const Result<> done = VirtualEnvironment(toolchain, loaded->skill).forgetAdded(); !done)
            return console.giveUp(done.error(), environmentCommand().refusalShape);
    }
    const VirtualEnvironment environment(toolchain, loaded->skill, parser.values("add"));
    if (const Result<> made = makeEnvironment(environment, console); !made)
        return console.giveUp(made.error(), environmentCommand().refusalShape);
    if (console.wantsJson())
        console.printJson(environmentToJson(environment.packages(), environment.addedPackages()));
    else if (environment.isNeeded())
        console.print(environment.packages().join(u'\n') + u'\n');
    else
        console.note(Tr::tr("This skill requires no Python package."));
    return ExitStatus::Success;
}

} // namespace

Command environmentCommand()
{
    return {"environment", Tr::tr("Install a skill's Python packages into its own environment."),
            declareEnvironment, runEnvironment, environmentToJson({}, {})};
}

} // namespace sw::cli
