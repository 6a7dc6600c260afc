#include "core/share/delivery.h"

#include "core/base/files.h"
#include "core/base/folderlisting.h"
#include "core/base/tr.h"
#include "core/base/yaml.h"
#include "core/base/yamlwriter.h"
#include "core/library/readablefiles.h"
#include "core/lint/listing.h"
#include "core/lint/specification.h"
#include "core/run/prompt.h"
#include "core/share/deliverystore.h"
#include "core/share/placing.h"
#include "core/share/portable.h"
#include "core/skill/skillreader.h"
#include "core/versions/skillfolder.h"

#include <QDir>
#include <QRegularExpression>

namespace sw {
namespace {

using State = Delivery::State;

Client clientOf(const QString &id)
{
    const QList<Client> clients = clientsWithFolders();
    const auto found = std::ranges::find(clients, id, &Client::id);
    return found == clients.end() ? Client() : *found;
}

/// For Claude Code, passes the message as `$ARGUMENTS`, and escapes `$1` in values so that it is
/// not taken for an argument.
ResolvedSkill withValuesFor(const QString &clientId, ResolvedSkill resolved)
{
    static const QRegularExpression argument(uR"(\$(?=\d|ARGUMENTS))"_s);
    const bool fillsArguments = clientId == "claude-code";
    for (Parameter &parameter : resolved.skill.parameters) {
        const Result<QJsonValue> value = parameterValue(parameter, resolved.choice, {});
        if (!value || value->isNull())
            continue;
        QString text = formatValue(*value);
        if (parameter.takesMessage && !resolved.choice.values.contains(parameter.name))
            text = fillsArguments ? u"$ARGUMENTS"_s : u"(take this from the user's message)"_s;
        else if (fillsArguments)
            text.replace(argument, "\\$");
        resolved.choice.values.insert(parameter.name, text);
        parameter.rule = {};
    }
    return resolved;
}

/// The prompt that we would send, since no client knows parameters, examples or `uses`.
Result<QString> instructionsFor(const QString &clientId, const QList<ResolvedSkill> &resolved,
                                QStringList &notes)
{
    QStringList sections;
    for (const ResolvedSkill &each : resolved) {
        const Result<QString> section = skillSection(withValuesFor(clientId, each), {});
        if (!section)
            return section;
        sections.append(*section);
        if (&each != &resolved.last() && !readableFiles(each.skill).isEmpty())
            notes.append(Tr::tr("It holds the instructions of “%1”, but not that skill's files.")
                             .arg(each.skill.name));
    }
    return sections.size() == 1 ? sections.first().section("\n\n", 1) : sections.join(sectionRule);
}

Result<> checkLinkable(const Skill &skill, const CatalogEntry &entry)
{
    if (!skill.parameters.isEmpty() || !skill.examples.isEmpty() || !skill.uses.isEmpty())
        return fail(
            Tr::tr("No client fills in parameters, examples or used skills. Deliver a copy."));
    const Findings faults =
        specificationFaults(skill, readSkillFile(skill.path).value_or(TextFile()).isPlainUtf8());
    if (!faults.isEmpty() || !SkillFolder(entry).isWhole())
        return fail(Tr::tr("As it stands it is not a valid standard skill, so deliver a copy. %1")
                        .arg(faults.value(0).message));
    return {};
}

Result<ExportedSkill> linkTo(const CatalogEntry &entry)
{
    return SkillFolder(entry)
        .list(SkillFolder::Scope::Export)
        .map([&](const SkillFolder::Listing &listing) {
            ExportedSkill outgoing{entry.skill.folderName()};
            if (!listing.leftOut.isEmpty())
                outgoing.notes.append(Tr::tr("Through a link the client also sees: %1.")
                                          .arg(listing.leftOut.keys().join(", ")));
            return outgoing;
        });
}

bool isLinkTo(const QString &link, const QString &folder)
{
    const QFileInfo info(link);
    return info.isSymLink() && info.exists()
           && info.canonicalFilePath() == QFileInfo(folder).canonicalFilePath();
}

/// Ignores tool state, which may appear in the client's folder later.
QString digestOfShared(FileSet files)
{
    files.removeIf([](const FileSet::iterator &file) { return isToolState(file.key()); });
    return digestOf(files);
}

QString digestAt(const QString &folder)
{
    return digestOf(filesInFolder(folder).value_or(FileSet()));
}

QString textOfFile(const FileSet &files, const QString &name)
{
    return TextFile::decode(files.value(name).bytes()).value_or(TextFile()).text();
}

QString savedPolicyOf(const SkillInfo &skill)
{
    return TextFile::read(skill.folder() + u'/' + codexPolicyFile, limits::skillFileBytes)
        .value_or(TextFile())
        .text();
}

/// A skill that only its user may call must stay so, in whichever way the client has for that.
Result<> keepManual(const Client &client, const Skill &skill, FileSet &files, bool isLink)
{
    const QString policy = isLink ? savedPolicyOf(skill) : textOfFile(files, codexPolicyFile);
    const bool hasKey = !skill.loading.modelMayLoad;
    if (!hasKey && !forbidsImplicitUse(policy))
        return {};
    if (client.keys.contains("disable-model-invocation"))
        return hasKey ? Result<>()
                      : fail(Tr::tr("Only its user may call this skill in Codex. For %1 that takes "
                                    "“disable-model-invocation: true”.")
                                 .arg(client.title));
    if (client.id != "codex")
        return fail(Tr::tr("Only its user may call this skill, but a client that reads this folder "
                           "(%1) would offer it to the model.")
                        .arg(client.title));
    if (forbidsImplicitUse(policy))
        return {};
    return parseYaml(policy).map([&](YamlNode root) {
        root.child("policy").child("allow_implicit_invocation").assign(YamlNode::fromJson(false));
        files.insert(codexPolicyFile, FileData(QString(toYaml(root).trimmed() + u'\n').toUtf8()));
    });
}

Result<> checkLoads(const Client &client, const Skill &delivered)
{
    const ClientListing listing =
        client.version.isEmpty() ? ClientListing() : ClientListing::of(client, delivered, {});
    for (const Finding &finding : listing.findings) {
        if (finding.severity == Severity::Error)
            return fail(finding.message);
    }
    // A hint marks an absence that the author asked for.
    if (!listing.absence.isEmpty()
        && std::ranges::count(listing.findings, Severity::Hint, &Finding::severity) == 0)
        return fail(
            Tr::tr("%1 does not tell the model of it. %2").arg(client.title, listing.absence));
    return {};
}

} // namespace

Result<ExportedSkill> Delivery::prepare(const SkillSet &skills) const
{
    const Setup setup{
        .skills = {{range.isEmpty() ? skillPath : skillPath + u'@' + range, false, values}}};
    const Result<QList<ResolvedSkill>> resolved = skills.resolve(setup);
    if (!resolved)
        return fail(resolved.error());
    const Skill &skill = resolved->last().skill;
    const CatalogEntry entry = entryFor(skill.path, skills.catalog);
    if (isLink && !range.isEmpty())
        return fail(Tr::tr("A link cannot follow a version. Deliver a copy."));
    const Client client = clientOf(clientId);
    if (FileSet none; isLink)
        return checkLinkable(skill, entry)
            .and_then([&] { return keepManual(client, skill, none, true); })
            .and_then([&] { return checkLoads(client, skill); })
            .and_then([&] { return linkTo(entry); });
    // Without these, the client would let a model do what the author forbade.
    for (const char *key : {"disable-model-invocation", "disallowed-tools"}) {
        const YamlNode &guard = skill.yaml[key];
        if (!keepsClientKeys && client.keys.contains(key) && !guard.isNull()
            && guard.toJson() != false)
            return fail(
                Tr::tr(
                    "The specification has no “%1”, and without it %2 allows more than you meant. "
                    "Keep the client's own keys.")
                    .arg(key, client.title),
                "client-keys");
    }
    Result<ExportedSkill> outgoing = filesToShare(entry, included);
    if (!outgoing)
        return outgoing;
    return instructionsFor(clientId, *resolved, outgoing->notes)
        .and_then([&](const QString &instructions) {
            return makePortable(*outgoing, skill,
                                {instructions, keepsClientKeys ? client.keys : QStringList()});
        })
        .and_then([&] { return keepManual(client, skill, outgoing->files, false); })
        .and_then([&] {
            return checkLoads(client, parseSkill(textOfFile(outgoing->files, "SKILL.md"),
                                                 u'/' + outgoing->folderName + "/SKILL.md"));
        })
        .map([&] {
            outgoing->notes += warningsOf(outgoing->files) + deprecationsAmong(*resolved);
            return *outgoing;
        });
}

Result<Delivery> Delivery::deliver(const ExportedSkill &outgoing, bool replaces, Database &database,
                                   const Home &home) const
{
    Transaction transaction(database, home);
    DeliveryStore store(database);
    const QList<Delivery> earlier = store.list(skillPath).value_or(QList<Delivery>());
    Delivery made = *this;
    made.folder = QDir::cleanPath(QDir(into).absoluteFilePath(outgoing.folderName));
    made.digest = digestOfShared(outgoing.files);
    const QString own = QFileInfo(QFileInfo(skillPath).path()).canonicalFilePath();
    const QFileInfo target(made.folder);
    const bool overlaps =
        leadsInto(skillPath, made.folder)
        || (isSkillFileName(QFileInfo(skillPath).fileName()) && leadsInto(made.folder, own));
    if (target.isSymLink() ? skillPath.startsWith(made.folder + u'/') : overlaps)
        return fail(Tr::tr("%1 is where the skill itself lies.").arg(made.folder));
    const auto last = std::ranges::find(earlier, made.folder, &Delivery::folder);
    const bool isOurs =
        target.isSymLink()
            ? !target.exists() || isLinkTo(made.folder, own)
            : !target.exists() || (last != earlier.end() && digestAt(made.folder) == last->digest);
    if (!isOurs && !replaces)
        return fail(Tr::tr("%1 exists, and was not delivered from here or has been edited since.")
                        .arg(made.folder),
                    "exists");
    // Update in place only our own earlier copy. A symlink must not be written through, and another
    // skill is replaced whole, or this one would inherit its .env.
    const bool isRenewal = !isLink && !target.isSymLink() && last != earlier.end();
    const auto stageAfresh = [&](const Transaction::Step &step) -> Result<> {
        if (isLink && !QFile::link(own, step.staged))
            return fail(Tr::tr("The link %1 cannot be made.").arg(made.folder));
        return isLink ? Result<>() : writeFiles(step.staged, outgoing.files);
    };
    const auto stageRenewal = [&](const FileSet &present) {
        return stageFolder(transaction, made.folder, present, outgoing.files,
                           Transaction::Old::Trashed)
            .map([](const QString &) {});
    };
    const Transaction::Old old =
        target.isSymLink() ? Transaction::Old::Deleted : Transaction::Old::Trashed;
    return (isRenewal ? filesInFolder(made.folder).and_then(stageRenewal)
                      : transaction.replace(made.folder, parentOf(made.folder), old)
                            .and_then(stageAfresh))
        .and_then([&] { return transaction.commit([&] { return store.save(made); }); })
        .map([&] { return made; })
        .map_error([](const Error &error) { return Error{error.message, "unwritten"}; });
}

State Delivery::state(const SkillSet &skills) const
{
    if (!QFileInfo::exists(folder))
        return State::Gone;
    if (isLink ? !isLinkTo(folder, QFileInfo(skillPath).path()) : digestAt(folder) != digest)
        return State::Edited;
    const Result<ExportedSkill> now = prepare(skills);
    if (!now)
        return QFileInfo::exists(skillPath) ? State::Stale : State::Unknown;
    return digestOfShared(now->files) == digest ? State::Current : State::Stale;
}

QString Delivery::clientTitle() const
{
    return clientOf(clientId).title;
}

Result<QString> textForClient(const Client &client, const QList<ResolvedSkill> &resolved)
{
    ExportedSkill outgoing;
    return instructionsFor(client.id, resolved, outgoing.notes)
        .and_then([&](const QString &instructions) {
            return makePortable(outgoing, resolved.last().skill, {instructions, client.keys});
        })
        .map([&] { return textOfFile(outgoing.files, "SKILL.md"); });
}

QString stateName(State state)
{
    switch (state) {
    case State::Current:
        return "current";
    case State::Stale:
        return "stale";
    case State::Edited:
        return "edited";
    case State::Gone:
        return "gone";
    case State::Unknown:
        return "unknown";
    }
    Q_UNREACHABLE();
}

QString stateText(State state)
{
    switch (state) {
    case State::Current:
        return Tr::tr("up to date");
    case State::Stale:
        return Tr::tr("stale");
    case State::Edited:
        return Tr::tr("edited there");
    case State::Gone:
        return Tr::tr("removed there");
    case State::Unknown:
        return Tr::tr("its skill is gone");
    }
    Q_UNREACHABLE();
}

QList<Client> clientsWithFolders()
{
    QList<Client> clients = knownClients() + QList{sharedAgentsClient()};
    clients.removeIf([](const Client &client) { return client.userFolder.isEmpty(); });
    return clients;
}

Result<QString> skillsFolderOf(const QString &clientId, const QString &project,
                               const SkillInfo &skill)
{
    const Client client = clientOf(clientId);
    if (client.id.isEmpty()) {
        QStringList ids;
        for (const Client &each : clientsWithFolders())
            ids.append(each.id);
        return fail(Tr::tr("There is no client “%1” with a folder of skills. These are known: %2.")
                        .arg(clientId, ids.join(", ")));
    }
    if (project.isEmpty())
        return userSkillsFolder(client);
    if (!QFileInfo(project).isDir())
        return fail(Tr::tr("%1 is not a folder.").arg(project));
    // OpenClaw and nanobot read the top of their workspace. Codex reads the shared folder too, but
    // so do clients that would offer a manual-only skill to their model.
    QString below = client.projectFolder;
    if (clientId == "codex")
        below = skill.loading.modelMayLoad && !forbidsImplicitUse(savedPolicyOf(skill))
                    ? sharedAgentsClient().projectFolder
                    : u".codex"_s;
    return QDir::cleanPath(QDir(project).absolutePath() + u'/' + below + "/skills");
}

} // namespace sw
