#include "app/cli/applying.h"

#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "core/base/tr.h"
#include "core/services/services.h"
#include "core/work/projectreview.h"

#include <QCommandLineParser>
#include <QDir>
#include <QJsonArray>

namespace sw::cli {

namespace {

struct Application
{
    QStringList paths; ///< Applied, or to be.
    QStringList lines; ///< The same, each after its kind of change.
    QJsonArray leftOut;
};

QString lineFor(const FileChange &change)
{
    return FileChange::kindNames().at(int(change.kind)) + u' ' + change.path;
}

/// With no `named` paths, all that need not be named.
Result<Application> choose(ProjectReview &review, const QStringList &named, const Console &console)
{
    const QList<ProjectChange> pending = review.pending();
    QSet<QString> wanted;
    for (const QString &path : named)
        wanted.insert(QDir(review.project()).relativeFilePath(path));
    QSet<QString> unknown = wanted;
    Application chosen;
    for (const auto &[change, obstacle, isSensitive] : pending) {
        unknown.remove(change.path);
        if (!named.isEmpty() && !wanted.contains(change.path))
            continue;
        const QString cause =
            obstacle.isEmpty() && isSensitive && named.isEmpty()
                ? Tr::tr(
                      "Tools run or obey this file by themselves, so it is applied only by name.")
                : obstacle;
        if (cause.isEmpty()) {
            chosen.paths.append(change.path);
            chosen.lines.append(lineFor(change));
            continue;
        }
        chosen.leftOut.append(QJsonObject{{"path", change.path}, {"reason", cause}});
        console.note(Tr::tr("Not applied: %1. %2").arg(change.path, cause));
    }
    if (!unknown.isEmpty())
        return fail(
            Tr::tr("“%1” is no file with a change still to be applied.").arg(*unknown.cbegin()));
    return chosen;
}

Result<Application> applyChanges(ProjectReview &review, const QStringList &named,
                                 const Console &console)
{
    return choose(review, named, console).and_then([&](const Application &chosen) {
        return (chosen.paths.isEmpty() ? Result<>() : review.apply(chosen.paths)).map([&] {
            for (const QString &line : chosen.lines)
                console.note(Tr::tr("Applied: %1").arg(line));
            return chosen;
        });
    });
}

Result<Application> undoChanges(ProjectReview &review, const Console &console)
{
    if (!review.canUndo())
        return fail(Tr::tr("Nothing has been applied."));
    return review.undo().map([&](const QStringList &kept) {
        Application undone;
        const QString cause = Tr::tr("It has changed since it was applied.");
        for (const QString &path : kept) {
            undone.leftOut.append(QJsonObject{{"path", path}, {"reason", cause}});
            console.note(Tr::tr("Not undone: %1. %2").arg(path, cause));
        }
        if (kept.isEmpty())
            console.note(Tr::tr("Undone."));
        return undone;
    });
}

void declareApplyOptions(QCommandLineParser &parser)
{
    parser.addOptions({{"undo", Tr::tr("Take back what was applied last.")},
                       {"dry-run", Tr::tr("List what would be applied.")}});
    parser.addPositionalArgument("ID", Tr::tr("The answer's number, which chat prints."));
    parser.addPositionalArgument("PATH", Tr::tr("Only these files."), "[PATH...]");
}

Result<ExitStatus> runApply(const QCommandLineParser &parser, const Console &console)
{
    const QStringList words = parser.positionalArguments();
    if (words.isEmpty() || (parser.isSet("undo") && (words.size() > 1 || parser.isSet("dry-run"))))
        return fail(Tr::tr("Give an answer's number, and then either --undo or any paths."));
    const auto services = openServices(console);
    if (!services)
        return fail(services.error());
    const Runner &runner = (*services)->runner();
    const Result<Run> run = runner.store().load(words.first().toLongLong());
    if (!run || run->setup.project.isEmpty() || run->workFolder.isEmpty())
        return fail(Tr::tr("“%1” is not the number of an answer on a project.").arg(words.first()));
    return ProjectReview::open(runner.workFolderOf(*run), run->id)
        .and_then([&](const std::unique_ptr<ProjectReview> &review) {
            return parser.isSet("undo") ? undoChanges(*review, console)
                                        : (parser.isSet("dry-run") ? choose : applyChanges)(
                                              *review, words.sliced(1), console);
        })
        .map([&](const Application &done) {
            if (console.wantsJson())
                console.printJson(QJsonObject{{"paths", QJsonArray::fromStringList(done.paths)},
                                              {"left_out", done.leftOut}});
            else if (parser.isSet("dry-run") && !done.paths.isEmpty())
                console.print(done.lines.join(u'\n') + u'\n');
            return done.leftOut.isEmpty() ? ExitStatus::Success : ExitStatus::WorkFailed;
        });
}

} // namespace

bool offerChanges(const Run &run, const Runner &runner, const Console &console, bool applies)
{
    if (run.setup.project.isEmpty() || run.workFolder.isEmpty())
        return true;
    if (!applies) {
        for (const FileChange &change : run.changes())
            console.note(lineFor(change));
        if (!run.changes().isEmpty())
            console.note(Tr::tr("The project is as it was. “apply %1” writes these changes to it.")
                             .arg(run.id));
        return true;
    }
    const Result<Application> done =
        ProjectReview::open(runner.workFolderOf(run), run.id)
            .and_then([&](const std::unique_ptr<ProjectReview> &review) {
                return applyChanges(*review, {}, console);
            });
    if (!done)
        console.note(done.error().message);
    else if (!done->paths.isEmpty() || !done->leftOut.isEmpty())
        console.note(
            Tr::tr("“apply %1 --undo” takes this back, and “apply %1 PATH” applies one file.")
                .arg(run.id));
    return done && done->leftOut.isEmpty();
}

Command applyCommand()
{
    return {"apply",
            Tr::tr("Write an answer's changes to its project, or undo that."),
            declareApplyOptions,
            runApply,
            {{"paths", QJsonArray()}, {"left_out", QJsonArray()}}};
}

} // namespace sw::cli
