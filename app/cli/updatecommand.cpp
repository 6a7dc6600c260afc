#include "app/cli/commands.h"
#include "app/cli/findinstall.h"
#include "app/cli/options.h"
#include "core/base/files.h"
#include "core/base/tr.h"
#include "core/services/services.h"
#include "core/share/updating.h"

#include <QJsonArray>

namespace sw::cli {
namespace {

void declareUpdate(QCommandLineParser &parser)
{
    parser.addPositionalArgument("SKILL", Tr::tr("The name or the folder of one. Default: all."),
                                 "[SKILL…]");
    parser.addOptions({{"check", Tr::tr("Show what would change, and change nothing.")},
                       {"keep-mine", Tr::tr("Where both changed the same lines, keep yours.")},
                       {"take-theirs", Tr::tr("There, take the source's.")}});
    declareLibraryOption(parser);
}

Result<QList<Install>> chosenInstalls(const QCommandLineParser &parser, const UpdateCheck &check,
                                      const InstallStore &store)
{
    QStringList folders;
    for (const QString &word : parser.positionalArguments()) {
        const Result<Install> install = findInstall(word, {}, store);
        if (!install)
            return fail(install.error());
        folders.append(install->folder);
    }
    const QStringList libraries = parser.values("library");
    return check.installed().map([&](QList<Install> installs) {
        installs.removeIf([&](const Install &install) {
            return (!folders.isEmpty() && !folders.contains(install.folder))
                   || (!libraries.isEmpty()
                       && std::ranges::none_of(libraries,
                                               std::bind_front(leadsInto, install.folder)));
        });
        return installs;
    });
}

/// Reports each update, and applies the conflict-free or resolved ones in batches.
class BatchUpdater final
{
public:
    BatchUpdater(const QCommandLineParser &parser, const Console &console, Services &services)
        : m_parser(parser)
        , m_console(console)
        , m_services(services)
    {
    }

    void add(const Update &update)
    {
        m_console.note((QStringList{update.install.name() + ": " + update.stateText()}
                        + (update.isAvailable() ? update.notes : QStringList()))
                           .join("\n  "));
        const QStringList conflicts = update.merge.conflicts();
        const QString state = decide(update, conflicts);
        if (state == "conflict" || (update.problem && update.problem->code != "replaced"))
            m_hasFailed = true;
        if (m_console.wantsJson()) {
            m_json.append({{"name", update.install.name()},
                           {"path", update.install.folder},
                           {"state", state},
                           {"conflicts", QJsonArray::fromStringList(conflicts)},
                           {"diff", diffText(update.base, update.theirs)},
                           {"error", update.problem ? update.problem->message : QJsonValue()}});
        }
        if (isFullBatch(m_batch))
            flush();
    }

    ExitStatus finish()
    {
        flush();
        if (m_console.wantsJson())
            m_console.printJsonArray(m_json.size(), [this](qsizetype i) { return m_json.at(i); });
        return m_hasFailed ? ExitStatus::WorkFailed : ExitStatus::Success;
    }

private:
    /// Queues the update if it can be applied. Returns its "state" for the JSON output.
    QString decide(const Update &update, const QStringList &conflicts)
    {
        if (!update.isAvailable())
            return update.problem ? "error" : "current";
        if (!conflicts.isEmpty() && !m_parser.isSet("keep-mine")
            && !m_parser.isSet("take-theirs")) {
            printDifference(update.merge.preferringMine, update.merge.preferringTheirs);
            m_console.note(Tr::tr("Nothing was changed. Yours is marked -, and theirs +. Give "
                                  "--keep-mine or --take-theirs."));
            return "conflict";
        }
        const InstallPlan placement =
            update.placement(m_parser.isSet("take-theirs") ? conflicts : QStringList());
        printDifference(placement.present, placement.wanted);
        if (m_parser.isSet("check"))
            return "available";
        m_batch.append(placement);
        m_batchRows.append(m_json.size());
        return "updated";
    }

    void printDifference(const FileSet &before, const FileSet &after) const
    {
        if (!m_console.wantsJson())
            m_console.print(diffText(before, after));
    }

    void flush()
    {
        if (m_batch.isEmpty())
            return;
        const QList<Result<>> outcomes =
            applyInstallPlans(m_services.database(), m_services.home(), m_batch);
        for (qsizetype i = 0; i < m_batch.size(); ++i) {
            m_console.note(outcomes[i] ? Tr::tr("Updated %1").arg(m_batch[i].install.folder)
                                       : outcomes[i].error().message);
            if (!outcomes[i])
                m_hasFailed = true;
            if (!outcomes[i] && m_console.wantsJson()) {
                m_json[m_batchRows[i]].insert("state", "error");
                m_json[m_batchRows[i]].insert("error", outcomes[i].error().message);
            }
        }
        m_batch.clear();
        m_batchRows.clear();
    }

    const QCommandLineParser &m_parser;
    const Console &m_console;
    Services &m_services;
    QList<InstallPlan> m_batch;
    QList<qsizetype> m_batchRows; ///< In `m_json`.
    QList<QJsonObject> m_json;
    bool m_hasFailed = false;
};

Result<ExitStatus> update(const QCommandLineParser &parser, const Console &console)
{
    if (parser.isSet("keep-mine") && parser.isSet("take-theirs"))
        return fail(Tr::tr("Give either --keep-mine or --take-theirs."));
    const auto opened = openServices(console);
    if (!opened)
        return fail(opened.error());
    Services &services = **opened;
    followInstalledSkills(parser, console, services);
    UpdateCheck check(services.database(), services.home());
    return chosenInstalls(parser, check, services.installs())
        .map([&](const QList<Install> &installs) {
            if (installs.isEmpty())
                console.note(Tr::tr("No skill has been installed."));
            BatchUpdater updater(parser, console, services);
            for (const Install &install : installs)
                updater.add(check.check(install));
            return updater.finish();
        });
}

} // namespace

Command updateCommand()
{
    return {"update", Tr::tr("Merge in what installed skills' sources have changed."),
            declareUpdate, update};
}

} // namespace sw::cli
