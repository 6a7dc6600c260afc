#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "app/cli/skilljson.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/share/inspection.h"
#include "core/workspace/workspace.h"

#include <QDir>

/// `install` and `update`.
namespace sw::cli {
namespace {

void declareInstall(QCommandLineParser &parser)
{
    parser.addPositionalArgument("SOURCE",
                                 Tr::tr("A folder, a .skill or .zip file, or a git address."));
    parser.addOptions({
        {"into", Tr::tr("The folder that gets the skill's folder. Default: My skills."), "DIR"},
        {"ref", Tr::tr("A branch, tag or commit. Or write SOURCE#REF."), "REF"},
        {"path", Tr::tr("Look only in this folder of the source."), "DIR"},
        {"skill", Tr::tr("Of several, this one. Repeatable."), "NAME"},
        {"all", Tr::tr("All of several.")},
        {"replace", Tr::tr("Replace a skill of that name. --undo brings it back.")},
        {"dry-run", Tr::tr("Show what it holds and asks for, and install nothing.")},
        {"undo", Tr::tr("SOURCE is an installed skill: take back its last install or update.")},
    });
    declareLibraryOption(parser);
}

/// By its folder, or by the folder's name.
Result<Install> findInstall(const QString &word, const QString &into, Installer &installer)
{
    QList<Install> found = installer.store().list().value_or(QList<Install>());
    const QString folder = QDir::cleanPath(QDir(into).absoluteFilePath(word));
    found.removeIf([&](const Install &install) {
        return install.folder != folder
               && (!into.isEmpty() || install.name() != word || !QFileInfo::exists(install.folder));
    });
    if (found.size() == 1)
        return found.first();
    if (found.isEmpty())
        return fail(Tr::tr("“%1” was not installed by Skillwright.").arg(word));
    return fail(Tr::tr("“%1” is installed more than once, such as in %2 and %3. Give its folder.")
                    .arg(word, found[0].folder, found[1].folder));
}

Result<QList<Package>> chosenPackages(const QCommandLineParser &parser, const Fetched &fetched)
{
    QStringList names;
    QList<Package> chosen;
    for (const Package &package : fetched.packages) {
        const QStringList wanted = parser.values("skill");
        names.append(package.folderName);
        if (!wanted.isEmpty() && !wanted.contains(package.folderName)
            && !wanted.contains(package.path))
            continue;
        if (std::ranges::count(chosen, package.folderName, &Package::folderName) > 0
            && !parser.isSet("dry-run"))
            return fail(Tr::tr("It has more than one “%1”, such as in %2. Choose with --path.")
                            .arg(package.folderName, package.path));
        chosen.append(package);
    }
    const bool isClear = parser.isSet("skill")
                             ? chosen.size() >= parser.values("skill").size()
                             : chosen.size() == 1 || parser.isSet("all") || parser.isSet("dry-run");
    if (!isClear)
        return fail(
            Tr::tr("Choose with --skill NAME, or give --all. It holds: %1.").arg(names.join(", ")));
    return chosen;
}

QJsonObject tellOf(const Package &package, const Placement &placement, const Console &console)
{
    const Inspection inspection = Inspection::of(package);
    console.note((package.folderName + u' ' + inspection.skill.version).trimmed());
    for (const auto &[heading, lines] : inspection.sections(package))
        console.note("  " + heading + ": " + lines.join("\n    "));
    QJsonArray findings;
    for (const Finding &finding : inspection.findings)
        findings.append(diagnosticJson(finding));
    const QString &commit = placement.install.commit;
    return {{"name", inspection.skill.name},
            {"path", placement.install.folder},
            {"commit", commit.isEmpty() ? QJsonValue() : commit},
            {"files", QJsonArray::fromStringList(package.files.keys())},
            {"scripts", QJsonArray::fromStringList(inspection.scripts)},
            {"permissions", QJsonArray::fromStringList(inspection.permissions)},
            {"diagnostics", findings}};
}

/// Checks them all before it writes any.
Result<ExitStatus> installAll(const QCommandLineParser &parser, const Console &console,
                              const Fetched &fetched, const QList<Package> &packages)
{
    const QString into =
        parser.isSet("into") ? parser.value("into") : Home::standard().skillsFolder();
    QList<Placement> placements;
    QJsonArray json;
    for (const Package &package : packages) {
        const Result<Placement> placement = Placement::ofPackage(fetched, package, into);
        if (!placement)
            return fail(package.folderName + ": " + placement.error().message);
        json.append(tellOf(package, placements.emplace_back(*placement), console));
        if (!placement->present.isEmpty() && !placement->changesNothing()
            && !parser.isSet("replace") && !parser.isSet("dry-run"))
            return fail(Tr::tr("%1 exists, and differs in: %2. “update” keeps your changes; "
                               "--replace replaces it.")
                            .arg(placement->install.folder,
                                 describeChanges(placement->present, placement->wanted)));
    }
    const auto workspace =
        parser.isSet("dry-run") ? std::unique_ptr<Workspace>() : openWorkspace(console);
    if (!workspace)
        return fail(workspace.error());
    for (const Placement &placement : *workspace ? placements : QList<Placement>()) {
        if (const Result<> placed = (*workspace)->installer().place(placement); !placed)
            return console.giveUp(placed.error());
        console.note(
            (placement.changesNothing() ? Tr::tr("%1 is there already.") : Tr::tr("Installed %1"))
                .arg(placement.install.folder));
    }
    if (console.wantsJson())
        console.printJson(QJsonObject{{"skills", json}, {"installed", bool(*workspace)}});
    return ExitStatus::Success;
}

Result<ExitStatus> undo(const QString &word, const QString &into, const Console &console)
{
    return openWorkspace(console).and_then([&](const std::unique_ptr<Workspace> &workspace) {
        return findInstall(word, into, workspace->installer())
            .and_then([&](const Install &install) {
                return workspace->installer().undo(install.folder).map([&] {
                    if (console.wantsJson())
                        console.printJson(QJsonObject{{"path", install.folder}});
                    console.note(
                        Tr::tr("Undone. What %1 held is in the trash.").arg(install.folder));
                    return ExitStatus::Success;
                });
            });
    });
}

Result<ExitStatus> install(const QCommandLineParser &parser, const Console &console)
{
    if (parser.positionalArguments().size() != 1)
        return fail(Tr::tr("Give one source."));
    const QString word = parser.positionalArguments().first();
    if (parser.isSet("undo"))
        return undo(word, parser.value("into"), console);
    const Result<Fetched> fetched =
        Source::parse(word, parser.value("ref"), parser.value("path"))
            .and_then([](const Source &source) { return fetch(source); });
    if (!fetched)
        return fail(fetched.error());
    return chosenPackages(parser, *fetched).and_then([&](const QList<Package> &packages) {
        return installAll(parser, console, *fetched, packages);
    });
}

void declareUpdate(QCommandLineParser &parser)
{
    parser.addPositionalArgument("SKILL", Tr::tr("The name or the folder of one. Default: all."),
                                 "[SKILL…]");
    parser.addOptions({{"check", Tr::tr("Show what would change, and change nothing.")},
                       {"keep-mine", Tr::tr("Where both changed the same lines, keep yours.")},
                       {"take-theirs", Tr::tr("There, take the source's.")}});
    declareLibraryOption(parser);
}

Result<QList<Update>> chosenUpdates(const QCommandLineParser &parser, Installer &installer)
{
    QStringList folders;
    for (const QString &word : parser.positionalArguments()) {
        const Result<Install> install = findInstall(word, {}, installer);
        if (!install)
            return fail(install.error());
        folders.append(install->folder);
    }
    const QStringList libraries = parser.values("library");
    return installer.installed().map([&](QList<Update> updates) {
        updates.removeIf([&](const Update &update) {
            const QString &folder = update.install.folder;
            return (!folders.isEmpty() && !folders.contains(folder))
                   || (!libraries.isEmpty()
                       && std::ranges::none_of(libraries, std::bind_front(leadsInto, folder)));
        });
        return updates;
    });
}

/// Returns its state, for scripts.
QString apply(const Update &update, const QCommandLineParser &parser, const Console &console,
              Installer &installer)
{
    const auto print = [&](const QString &text) {
        console.wantsJson() ? void() : console.print(text);
    };
    console.note(update.install.name() + ": " + update.stateText());
    if (!update.isAvailable())
        return update.problem ? "error" : "current";
    const QStringList conflicts = update.merge.conflicts();
    if (!conflicts.isEmpty() && !parser.isSet("keep-mine") && !parser.isSet("take-theirs")) {
        print(diffText(update.merge.preferringMine, update.merge.preferringTheirs));
        console.note(Tr::tr("Nothing was changed. Yours is marked -, and theirs +. Give "
                            "--keep-mine or --take-theirs."));
        return "conflict";
    }
    const Placement placement =
        update.placement(parser.isSet("take-theirs") ? conflicts : QStringList());
    print(diffText(placement.present, placement.wanted));
    if (parser.isSet("check"))
        return "available";
    const Result<> placed = installer.place(placement);
    console.note(placed ? Tr::tr("Updated %1").arg(update.install.folder) : placed.error().message);
    return placed ? "updated" : "error";
}

Result<ExitStatus> update(const QCommandLineParser &parser, const Console &console)
{
    if (parser.isSet("keep-mine") && parser.isSet("take-theirs"))
        return fail(Tr::tr("Give either --keep-mine or --take-theirs."));
    const auto workspace = openWorkspace(console);
    const auto chosen =
        workspace ? chosenUpdates(parser, (*workspace)->installer()) : fail(workspace.error());
    if (!chosen)
        return fail(chosen.error());
    if (chosen->isEmpty())
        console.note(Tr::tr("No skill has been installed."));
    QJsonArray json;
    ExitStatus status = ExitStatus::Success;
    for (const Update &each : checkUpdates(*chosen)) {
        const QString state = apply(each, parser, console, (*workspace)->installer());
        status = state == "error" || state == "conflict" ? ExitStatus::WorkFailed : status;
        json.append(QJsonObject{{"name", each.install.name()},
                                {"path", each.install.folder},
                                {"state", state},
                                {"conflicts", QJsonArray::fromStringList(each.merge.conflicts())},
                                {"diff", diffText(each.base, each.theirs)},
                                {"error", each.problem ? each.problem->message : QJsonValue()}});
    }
    if (console.wantsJson())
        console.printJson(json);
    return status;
}

} // namespace

Command installCommand()
{
    return {"install", Tr::tr("Install a skill from a folder, an archive or git."), declareInstall,
            install};
}

Command updateCommand()
{
    return {"update", Tr::tr("Merge in what installed skills' sources have changed."),
            declareUpdate, update};
}

} // namespace sw::cli
