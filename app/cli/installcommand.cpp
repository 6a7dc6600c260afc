#include "app/cli/commands.h"
#include "app/cli/findinstall.h"
#include "app/cli/options.h"
#include "app/cli/skilljson.h"
#include "core/base/tr.h"
#include "core/services/services.h"
#include "core/share/choosing.h"
#include "core/share/inspection.h"
#include "core/share/installing.h"

#include <QJsonArray>

namespace sw::cli {
namespace {

void declareInstall(QCommandLineParser &parser)
{
    parser.addPositionalArgument(
        "SOURCE", Tr::tr("A folder, a .skill or .zip file, a git address or owner/repo."));
    parser.addOptions({
        {"into", Tr::tr("The folder that gets the skill's folder. Default: My skills."), "DIR"},
        {"ref", Tr::tr("A branch, tag or commit. Or write SOURCE#REF."), "REF"},
        {"path", Tr::tr("Look only in this folder of the source."), "DIR"},
        {"skill", Tr::tr("Of several, the one of this name or path. Repeatable."), "NAME"},
        {"all", Tr::tr("All of several.")},
        {"bring", Tr::tr("Bring LFS files and submodules from this address. Repeatable."),
         "ADDRESS"},
        {"replace", Tr::tr("Replace a skill of that name. --undo brings it back.")},
        {"dry-run", Tr::tr("Say what would happen, and install nothing.")},
        {"undo", Tr::tr("SOURCE is an installed skill: take back its last install or update.")},
    });
    declareIncludeOption(parser);
    declareLibraryOption(parser);
}

Result<InstallSelection> choose(const QCommandLineParser &parser, const SourceOffer &offer)
{
    if (parser.isSet("skill") || parser.isSet("all"))
        return InstallSelection::of(offer, parser.values("skill"));
    if (const OfferedSkill *top = offer.topSkill()) {
        if (offer.skills.size() == 1)
            return InstallSelection{{*top}};
        return InstallSelection{
            {*top},
            {Tr::tr("Other skills lie within this one, and --skill takes them. %1")
                 .arg(contentsText(offer))}};
    }
    return InstallSelection::of(offer, {}).and_then(
        [&](InstallSelection all) -> Result<InstallSelection> {
            if (all.skills.size() == 1 && all.notes.isEmpty())
                return all;
            if (!parser.isSet("dry-run") || all.skills.isEmpty())
                return fail((QStringList{Tr::tr("Choose with --skill NAME, or give --all."),
                                         contentsText(offer)}
                             + all.notes)
                                .join(u' '));
            all.notes.append(
                Tr::tr("This is what --all would do. To install, give that or --skill NAME."));
            return all;
        });
}

/// Reports each skill, and installs the valid ones in batches.
class BatchInstaller final
{
public:
    /// With null `services` this is a dry run, which writes nothing.
    BatchInstaller(const QCommandLineParser &parser, const Console &console,
                   const SourceOffer &offer, Services *services)
        : m_console(console)
        , m_offer(offer)
        , m_services(services)
        , m_into(parser.isSet("into") ? parser.value("into") : Home::standard().skillsFolder())
        , m_replaces(parser.isSet("replace"))
    {
    }

    void add(const OfferedSkill &skill)
    {
        const Result<Package> package = Package::read(m_offer, skill);
        const Result<InstallPlan> placement =
            package.and_then([this](const Package &read) { return plan(read); });
        if (!placement) {
            refuse(skill.folderName, placement.error());
            return;
        }
        m_batch.append(*placement);
        m_batchJson.append(describe(*package, *placement));
        if (isFullBatch(m_batch))
            flush();
    }

    ExitStatus finish()
    {
        flush();
        QJsonObject json{{"skills", m_done},
                         {"refused", m_refused},
                         {"installed", m_services && !m_done.isEmpty()}};
        if (!m_refused.isEmpty())
            json.insert("error", m_refused.first()["error"]);
        if (m_console.wantsJson())
            m_console.printJson(json);
        if (m_refused.isEmpty())
            return ExitStatus::Success;
        return m_done.isEmpty() && !m_hasFailedToWrite ? ExitStatus::WrongCall
                                                       : ExitStatus::WorkFailed;
    }

private:
    Result<InstallPlan> plan(const Package &package) const
    {
        return InstallPlan::ofPackage(m_offer, package, m_into)
            .and_then([this](const InstallPlan &placement) -> Result<InstallPlan> {
                if (placement.present.isEmpty() || placement.changesNothing() || m_replaces)
                    return placement;
                return fail(Tr::tr("%1 exists, and differs in: %2. “update” keeps your changes; "
                                   "--replace replaces it.")
                                .arg(placement.install.folder,
                                     describeChanges(placement.present, placement.wanted)));
            });
    }

    QJsonObject describe(const Package &package, const InstallPlan &placement) const
    {
        const Inspection inspection = Inspection::of(package);
        QStringList lines = {(package.folderName + u' ' + inspection.skill.version).trimmed()};
        for (const auto &[heading, items] : inspection.sections(package))
            lines.append("  " + heading + ": " + items.join("\n    "));
        if (const QString kept = placement.keptNote(); !kept.isEmpty())
            lines.append("  " + kept);
        for (const QString &address : package.addresses())
            lines.append("  " + Tr::tr("To bring what is missing, give --bring %1").arg(address));
        m_console.note(lines.join(u'\n'));
        if (!m_console.wantsJson())
            return {};
        QJsonArray findings;
        for (const Finding &finding : inspection.findings)
            findings.append(diagnosticJson(finding));
        QJsonArray missing;
        for (const Package::Missing &part : package.missing)
            missing.append(QJsonObject{{"name", part.name},
                                       {"address", part.address ? *part.address : QJsonValue()}});
        return {{"name", inspection.skill.name},
                {"path", placement.install.folder},
                {"source_path", package.path},
                {"commit", m_offer.commit.isEmpty() ? QJsonValue() : m_offer.commit},
                {"files", QJsonArray::fromStringList(package.files.keys())},
                {"left_out", QJsonArray::fromStringList(package.leftOut.keys())},
                {"missing", missing},
                {"scripts", QJsonArray::fromStringList(inspection.scripts)},
                {"permissions", QJsonArray::fromStringList(inspection.permissions)},
                {"diagnostics", findings}};
    }

    void flush()
    {
        const QList<Result<>> outcomes =
            m_services && !m_batch.isEmpty()
                ? applyInstallPlans(m_services->database(), m_services->home(), m_batch)
                : QList<Result<>>(m_batch.size());
        const QString changed = m_services ? Tr::tr("Installed %1") : Tr::tr("Would install %1");
        for (qsizetype i = 0; i < m_batch.size(); ++i) {
            const Install &install = m_batch[i].install;
            if (!outcomes[i]) {
                m_hasFailedToWrite = true;
                refuse(install.name(), outcomes[i].error());
                continue;
            }
            m_console.note((m_batch[i].changesNothing() ? Tr::tr("%1 is there already.") : changed)
                               .arg(install.folder));
            m_done.append(m_batchJson[i]);
        }
        m_batch.clear();
        m_batchJson.clear();
    }

    void refuse(const QString &name, const Error &error)
    {
        m_console.note(Tr::tr("%1 is refused: %2").arg(name, error.message));
        m_refused.append(QJsonObject{{"name", name}, {"error", error.message}});
    }

    const Console &m_console;
    const SourceOffer &m_offer;
    Services *const m_services;
    const QString m_into;
    const bool m_replaces;
    QList<InstallPlan> m_batch;
    QList<QJsonObject> m_batchJson;
    QJsonArray m_done;
    QJsonArray m_refused;
    bool m_hasFailedToWrite = false;
};

void reportExternalSources(const SourceOffer &offer, const Console &console)
{
    for (const ExternalSource &external : offer.externalSources) {
        const Result<QString> command = external.source.map([](const Source &source) {
            return Tr::tr("Install it from %1").arg(source.label())
                   + (source.path.isEmpty() ? QString() : " --path " + source.path);
        });
        console.note(Tr::tr("“%1” lies elsewhere. %2")
                         .arg(external.name, command ? *command : command.error().message));
    }
}

Result<ExitStatus> undo(const QCommandLineParser &parser, const Console &console)
{
    return openServices(console).and_then([&](const std::unique_ptr<Services> &services) {
        followInstalledSkills(parser, console, *services);
        return findInstall(parser.positionalArguments().first(), parser.value("into"),
                           services->installs())
            .and_then([&](const Install &install) -> Result<ExitStatus> {
                if (const Result<> undone =
                        undoInstall(services->database(), services->home(), install.folder);
                    !undone)
                    return undone.error().code == "nothing-to-undo"
                               ? console.refuse(undone.error())
                               : console.giveUp(undone.error());
                if (console.wantsJson())
                    console.printJson(QJsonObject{{"path", install.folder}});
                console.note(Tr::tr("Undone. What %1 held is in the trash.").arg(install.folder));
                return ExitStatus::Success;
            });
    });
}

Result<ExitStatus> install(const QCommandLineParser &parser, const Console &console)
{
    if (parser.positionalArguments().size() != 1)
        return fail(Tr::tr("Give one source."));
    if (parser.isSet("undo"))
        return undo(parser, console);
    const Result<SourceOffer> offer = Source::parse(parser.positionalArguments().first(),
                                                    parser.value("ref"), parser.value("path"))
                                          .and_then([&](Source source) {
                                              source.followed = parser.values("bring");
                                              source.included = parser.values("include");
                                              return SourceOffer::fetch(source);
                                          });
    if (!offer)
        return fail(offer.error());
    reportExternalSources(*offer, console);
    const Result<InstallSelection> choice = choose(parser, *offer);
    if (!choice || choice->skills.isEmpty())
        return fail(choice ? Error{contentsText(*offer)} : choice.error());
    for (const QString &note : offer->notes + choice->notes)
        console.note(note);

    const auto services =
        parser.isSet("dry-run") ? std::unique_ptr<Services>() : openServices(console);
    if (!services)
        return fail(services.error());
    prefetch(*offer, choice->skills);
    BatchInstaller installer(parser, console, *offer, services->get());
    for (const OfferedSkill &skill : choice->skills)
        installer.add(skill);
    return installer.finish();
}

} // namespace

Command installCommand()
{
    return {"install", Tr::tr("Install a skill from a folder, an archive or git."), declareInstall,
            install};
}

} // namespace sw::cli
