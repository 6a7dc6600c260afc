#include "app/cli/commands.h"
#include "app/cli/options.h"
#include "app/cli/setupoptions.h"
#include "core/base/tr.h"
#include "core/services/services.h"
#include "core/services/skillmoves.h"
#include "core/share/archive.h"
#include "core/share/deliverystore.h"
#include "core/versions/skillfolder.h"

#include <QFileInfo>

/// `pack` and `deliver`.
namespace sw::cli {
namespace {

void declarePack(QCommandLineParser &parser)
{
    parser.addPositionalArgument("SKILL", Tr::tr("A name, name@range or path."));
    parser.addOptions(
        {{"output", Tr::tr("Default: its name with .skill."), "FILE"},
         {"make-valid", Tr::tr("Rewrite its front matter as the specification demands.")}});
    declareIncludeOption(parser);
    declareLibraryOption(parser);
}

Result<ExitStatus> pack(const QCommandLineParser &parser, const Console &console)
{
    if (parser.positionalArguments().size() != 1)
        return fail(Tr::tr("Give one skill."));
    const Result<ExportedSkill> outgoing =
        readCatalog(parser, console).and_then([&](const Catalog &catalog) {
            return catalog.locate(parser.positionalArguments().first())
                .and_then([&](const QString &path) {
                    warnOfDeprecations({.skills = {{path}}}, {catalog}, console);
                    return packOf(entryFor(path, catalog), parser.isSet("make-valid"),
                                  parser.values("include"));
                });
        });
    if (!outgoing && outgoing.error().code == "keys")
        return fail(
            Tr::tr("%1 Take it out, or give --include FILE.").arg(outgoing.error().message));
    if (!outgoing)
        return fail(outgoing.error());
    const QString path =
        QFileInfo(parser.isSet("output") ? parser.value("output") : outgoing->folderName + ".skill")
            .absoluteFilePath();
    if (const Result<> written = writeArchive(path, outgoing->folderName, outgoing->files);
        !written)
        return console.giveUp(written.error());
    for (const QString &note : outgoing->notes)
        console.note(note);
    if (console.wantsJson())
        console.printJson(QJsonObject{{"path", path},
                                      {"files", QJsonArray::fromStringList(outgoing->files.keys())},
                                      {"notes", QJsonArray::fromStringList(outgoing->notes)}});
    else
        console.print(path + u'\n');
    return ExitStatus::Success;
}

void declareDeliver(QCommandLineParser &parser)
{
    parser.addPositionalArgument(
        "SKILL", Tr::tr("A name, name@range or path. With none, lists deliveries."), "[SKILL]");
    parser.addOptions({{"client", Tr::tr("Such as claude-code, codex or agents."), "NAME"},
                       {"project", Tr::tr("Into this project, and not your home folder."), "DIR"},
                       {"link", Tr::tr("Link to the skill's folder, if it needs no change.")},
                       {"keep-client-keys",
                        Tr::tr("Keep keys that the client reads and the specification lacks.")},
                       {"replace", Tr::tr("Move what is in the way to the trash.")},
                       {"stale", Tr::tr("With no skill: deliver the stale copies again.")}});
    declareIncludeOption(parser);
    declareSetOption(parser);
    declareLibraryOption(parser);
}

Result<Delivery> deliverOne(const Delivery &delivery, const SkillSet &skills, bool replaces,
                            Services &services, const Console &console)
{
    return delivery.prepare(skills)
        .and_then([&](const ExportedSkill &outgoing) {
            for (const QString &note : outgoing.notes)
                console.note(note);
            return delivery.deliver(outgoing, replaces, services.database(), services.home());
        })
        .map_error([](const Error &error) {
            const QHash<QString, QString> flags = {{"exists", "--replace"},
                                                   {"client-keys", "--keep-client-keys"}};
            return flags.contains(error.code)
                       ? Error{Tr::tr("%1 Give %2.").arg(error.message, flags[error.code])}
                       : withCliRemedy(error);
        });
}

QJsonObject deliveryToJson(const Delivery &delivery, Delivery::State state)
{
    return {{"skill", delivery.skillPath},
            {"client", delivery.clientId},
            {"path", delivery.folder},
            {"link", delivery.isLink},
            {"state", stateName(state)}};
}

Result<ExitStatus> listDeliveries(const QCommandLineParser &parser, const Console &console,
                                  const SkillSet &skills, Services &services)
{
    return services.deliveries().list().map([&](const QList<Delivery> &all) {
        QJsonArray json;
        ExitStatus status = ExitStatus::Success;
        for (const Delivery &delivery : all) {
            Delivery::State state = delivery.state(skills);
            if (state == Delivery::State::Stale && parser.isSet("stale")) {
                if (const Result<Delivery> made =
                        deliverOne(delivery, skills, false, services, console)) {
                    state = Delivery::State::Current;
                } else {
                    console.note(delivery.folder + ": " + made.error().message);
                    status = ExitStatus::WorkFailed;
                }
            }
            json.append(deliveryToJson(delivery, state));
            if (!console.wantsJson())
                console.print(delivery.folder + ": " + stateText(state) + u'\n');
        }
        if (console.wantsJson())
            console.printJson(json);
        return status;
    });
}

Result<ExitStatus> deliver(const QCommandLineParser &parser, const Console &console)
{
    const QStringList words = parser.positionalArguments();
    if (words.size() != int(parser.isSet("client")))
        return fail(Tr::tr("Give one skill and --client, or neither."));
    const Result<Catalog> catalog = readCatalog(parser, console);
    const auto services = catalog.and_then([&](const Catalog &) { return openServices(console); });
    if (!services)
        return fail(services.error());
    (*services)->moves().catchUp(*catalog);
    const SkillSet skills{*catalog};
    if (words.isEmpty())
        return listDeliveries(parser, console, skills, **services);
    QList<Setup> setups = {{.skills = {{words.first()}}}};
    const Result<QString> into = skillsFolderOf(parser.value("client"), parser.value("project"),
                                                skills.peekOrEmpty({words.first()}));
    return into.and_then([&](const QString &) { return applyValues(parser, skills, setups); })
        .and_then([&] { return catalog->locate(words.first()); })
        .and_then([&](const QString &path) {
            const Release *release = catalog->releaseAt(path);
            const QString &word = words.first();
            const bool hasRange = word.contains(u'@') && !QFileInfo::exists(word)
                                  && catalog->locate(word.section(u'@', 0, -2));
            const QString range = hasRange  ? word.section(u'@', -1)
                                  : release ? release->version
                                            : QString();
            Delivery delivery{release ? release->origin : path,
                              parser.value("client"),
                              *into,
                              setups.first().skills.first().values,
                              parser.isSet("link"),
                              parser.isSet("keep-client-keys"),
                              range};
            delivery.included = parser.values("include");
            return deliverOne(delivery, skills, parser.isSet("replace"), **services, console);
        })
        .map([&](const Delivery &made) {
            if (console.wantsJson())
                console.printJson(deliveryToJson(made, Delivery::State::Current));
            else
                console.print(made.folder + u'\n');
            return ExitStatus::Success;
        })
        .or_else([&](const Error &error) -> Result<ExitStatus> {
            return error.code == "unwritten" ? Result<ExitStatus>(console.giveUp(error))
                                             : fail(error);
        });
}

} // namespace

Command packCommand()
{
    return {"pack", Tr::tr("Write a skill as a .skill file."), declarePack, pack};
}

Command deliverCommand()
{
    return {"deliver", Tr::tr("Put a skill into a client's folder, or list those that are."),
            declareDeliver, deliver};
}

} // namespace sw::cli
