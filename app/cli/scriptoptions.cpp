#include "app/cli/scriptoptions.h"

#include "app/cli/console.h"
#include "app/cli/workoptions.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/sandbox/scripts.h"

#include <QFileInfo>

namespace sw::cli {

void declarePermissionOptions(QCommandLineParser &parser)
{
    parser.addOptions({
        {"allow-network", Tr::tr("Grant the network to scripts whose skill asks for it.")},
        {"allow-env", Tr::tr("Likewise an environment variable. Repeatable."), "NAME"},
        {"allow-folder", Tr::tr("Likewise a folder, to read."), "DIR"},
        {"allow-writing", Tr::tr("Let them change that folder too.")},
        {"allow-unsandboxed", Tr::tr("If no sandbox works, run scripts with all your rights.")},
    });
}

void declareScriptOptions(QCommandLineParser &parser)
{
    parser.addOption({"allow-scripts", Tr::tr("Let the model run the scripts of its skills.")});
    declareWorkOptions(parser);
    declarePermissionOptions(parser);
}

Result<> applyPermissionOptions(const QCommandLineParser &parser, Scripts &scripts)
{
    if (parser.isSet("allow-writing") && !parser.isSet("allow-folder"))
        return fail(Tr::tr("--allow-writing goes with --allow-folder."));
    const Permissions permissions{parser.isSet("allow-network"), parser.values("allow-env"),
                                  QFileInfo(parser.value("allow-folder")).absoluteFilePath(),
                                  parser.isSet("allow-writing")};
    return scripts.check(permissions).map([&] {
        scripts.setRemedies({Tr::tr("With --allow-unsandboxed it runs with all your rights."),
                             Tr::tr("See --allow-network, --allow-env and --allow-folder."),
                             Tr::tr("“script --make-environment” installs them.")});
        scripts.setAllowance(Allowance{permissions, parser.isSet("allow-unsandboxed")});
    });
}

void declareSaveFilesOption(QCommandLineParser &parser)
{
    parser.addOption(
        {"save-files", Tr::tr("Save the files that were written. None is replaced."), "DIR"});
}

Result<> makeSaveFilesFolder(const QCommandLineParser &parser)
{
    return parser.isSet("save-files") ? makeFolder(parser.value("save-files")) : Result<>();
}

bool deliverFiles(const QCommandLineParser &parser, const Console &console,
                  const QList<ScriptFile> &files)
{
    bool savedAll = true;
    for (const ScriptFile &file : files) {
        if (!parser.isSet("save-files")) {
            console.note(Tr::tr("%1 was written. --save-files DIR saves it.").arg(file.name));
            continue;
        }
        const Result<QString> path = saveInto(parser.value("save-files"), file);
        console.note(path ? Tr::tr("Saved %1").arg(*path) : path.error().message);
        if (!path)
            savedAll = false;
    }
    return savedAll;
}

} // namespace sw::cli
