#include "core/clients/clienthome.h"

#include "core/base/files.h"
#include "core/base/folderlisting.h"
#include "core/base/inputlimits.h"
#include "core/base/json.h"
#include "core/base/tr.h"
#include "core/work/treewalk.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>

namespace sw {

namespace {

QString sessionFile(const QString &workFolder, qint64 runId)
{
    return u"%1/sessions/%2.json"_s.arg(workFolder).arg(runId);
}

bool isSessionId(const QString &id)
{
    static const QRegularExpression uuid(uR"(\A\w[\w-]{7,63}\z)"_s);
    return id.contains(uuid);
}

QString asTranscript(const QList<Turn> &turns)
{
    QString text = "<earlier_conversation>\n";
    for (const Turn &turn : turns)
        text += "User: " + turn.question.toWorkMessage().text + "\n\nAssistant: " + turn.run.text()
                + "\n\n";
    return text + "</earlier_conversation>";
}

} // namespace

Result<std::shared_ptr<ClientHome>>
ClientHome::prepare(const ClientPlan &plan, const WorkView &view, const QString &workFolders)
{
    const auto home = std::make_shared<ClientHome>();
    home->view = view;
    home->m_clientId = plan.client->id;
    // Within what the quota counts. The last run's commands could write there, so nothing is kept.
    home->m_folder = view.writableFolder + "/client";
    removeTree(QFile::encodeName(home->m_folder));
    const QString scratch = home->m_scratch.path();
    Result<> done = home->m_scratch.status();
    for (const QString &folder :
         QStringList{home->m_folder, scratch + "/relay", scratch + "/empty"})
        done = done.and_then([&] { return makeFolder(folder); });
    done = done.and_then([&] { return home->install(plan); });
    if (!done)
        return fail(done.error());
    QFile::link(WorkView::skillsPath, home->m_folder + "/skills");

    const std::unique_ptr<ClientAdapter> adapter = ClientAdapter::create(plan.client->id);
    const Setup &setup = plan.request.arm.setup;
    const ClientLaunch launch{
        plan.opening.model, setup.basePrompt.trimmed(),         setup.reasoning,
        setup.maxTokens,    plan.request.fixture.withheldTools, home->resume(plan, workFolders)};
    home->command = adapter->command(launch);
    const QMap<QString, QString> files = adapter->files(launch);
    for (auto file = files.begin(); done && file != files.end(); ++file)
        done = home->write(file.key(), file->toUtf8());

    QList<Sandbox::Mount> &mounts = home->view.clientMounts;
    // They may hold the very skill that a baseline must lack.
    for (const QString &folder : adapter->traits().projectSkillFolders) {
        if (const auto place = view.locate(folder);
            place && place->path.startsWith(WorkView::workPath + u'/')
            && QFileInfo(place->hostPath).isDir()) {
            mounts.append({scratch + "/empty", place->path});
            home->notes.append(
                Tr::tr("The project's own skills in %1 are hidden from the client.").arg(folder));
        }
    }
    mounts << Sandbox::Mount{home->m_folder, ClientAdapter::homePath, true}
           << Sandbox::Mount{plan.bridge, bridgePath}
           << Sandbox::Mount{scratch + "/relay", parentOf(inboxPath)};
    home->mountProgram(plan.program);
    return done.map([&] { return home; });
}

Result<> ClientHome::saveSession(const QString &sessionId, const QString &workFolder,
                                 qint64 runId) const
{
    QJsonObject session;
    const auto take = [&](const WalkedEntry &entry) -> Result<WalkStep> {
        if (entry.kind != WalkedEntry::Kind::File
            || !entry.path.endsWith(sessionId.toUtf8() + ".jsonl")
            || entry.size > limits::writtenBytes)
            return WalkStep::Enter;
        return entry.readAll().map([&](const QByteArray &bytes) {
            session = {{"client", m_clientId},
                       {"id", sessionId},
                       {"path", QString::fromUtf8(entry.path)},
                       {"text", QString::fromUtf8(bytes)}};
            return WalkStep::Skip;
        });
    };
    const Result<> saved =
        walkTree(m_folder, Locked::Unlock, take)
            .and_then([&] { return makeFolder(workFolder + "/sessions"); })
            .and_then([&] {
                return createEntry(QFile::encodeName(sessionFile(workFolder, runId)),
                                   WalkedEntry::Kind::File, 0600, compactJson(session))
                    .map([](quint64) {});
            });
    removeTree(QFile::encodeName(m_folder));
    return saved;
}

Result<> ClientHome::install(const ClientPlan &plan)
{
    skills = plan.skills;
    for (const SkillChoice &choice : plan.others) {
        if (const Result<InstalledSkill> other =
                InstalledSkill::of(choice, plan.request.skills, *plan.client))
            skills.append(*other);
        else
            notes.append(
                Tr::tr("A skill was not given to the client. %1").arg(other.error().message));
    }
    for (const InstalledSkill &each : std::as_const(skills)) {
        const Skill &skill = each.resolved.skill;
        const QString target = WorkView::pathOfSkill(skill.name);
        const QString own = "skills/" + each.folderName();
        // To choose among them, the client needs only their texts, and those can share one mount.
        const bool needsOnlyText = plan.wantsOnlyTheChoice();
        if (!needsOnlyText && !view.skills.contains(target)) {
            const auto snapshot = SkillSnapshot::shared(skill);
            if (!snapshot)
                return fail(snapshot.error());
            view.skills.insert(target, m_snapshots.emplace_back(*snapshot)->path());
        }
        if (!needsOnlyText && !each.text)
            continue;
        QFile saved(skill.path);
        const QByteArray bytes = each.text || !saved.open(QIODevice::ReadOnly)
                                     ? each.text.value_or(skill.text).toUtf8()
                                     : saved.read(limits::skillFileBytes);
        if (const Result<> written = m_scratch.write(own + "/SKILL.md", bytes); !written)
            return written;
        if (!needsOnlyText && QFileInfo::exists(view.skills[target] + "/SKILL.md"))
            view.clientMounts.append(
                {m_scratch.path() + u'/' + own + "/SKILL.md", target + "/SKILL.md"});
        else if (!needsOnlyText)
            view.skills[target] = m_scratch.path() + u'/' + own;
    }
    if (plan.wantsOnlyTheChoice() && !skills.isEmpty())
        view.clientMounts.append({m_scratch.path() + "/skills", WorkView::skillsPath});
    return {};
}

/// A program that is part of a package needs the rest of it. Any other folder may be the user's.
void ClientHome::mountProgram(const QString &program)
{
    static const QRegularExpression nodePackage(uR"(^.*?/node_modules/(?:@[^/]+/)?[^/]+(?=/))"_s);
    const QString file = QFileInfo(program).canonicalFilePath();
    QString package = nodePackage.match(file).captured();
    if (const QString above = parentOf(parentOf(file)); package.isEmpty())
        package = QFileInfo::exists(above + "/codex-package.json") ? above : file;
    const QString target = "/opt/client/" + lastComponentOf(package);
    view.clientMounts.append({package, target});
    view.variables.insert("CLIENT", target + file.sliced(package.size()));
}

/// Restores the latest session of the history and returns its id. Later turns join the message.
QString ClientHome::resume(const ClientPlan &plan, const QString &workFolders)
{
    const QList<Turn> &history = plan.request.history;
    QString id;
    qsizetype known = history.size();
    for (; known > 0; --known) {
        const Run &run = history[known - 1].run;
        QFile file(sessionFile(workFolders + u'/' + run.workFolder, run.id));
        const QJsonObject session =
            QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray())
                .object();
        // The path comes from a walk that follows no link, so it stays within the folder.
        if (session["client"] == m_clientId && isSessionId(session["id"].toString())
            && write(session["path"].toString(), session["text"].toString().toUtf8())) {
            id = session["id"].toString();
            break;
        }
    }
    message = plan.message;
    if (known < history.size()) {
        message += "\n\n" + asTranscript(history.sliced(known));
        notes.append(Tr::tr("%1 did not finish some earlier turns itself, so it got those as text.")
                         .arg(plan.client->title));
    }
    return id;
}

Result<> ClientHome::write(const QString &name, const QByteArray &bytes) const
{
    const QString path = m_folder + u'/' + name;
    if (name.startsWith("skills/"))
        return fail(Tr::tr("%1 cannot be written.").arg(name));
    return makeFolder(parentOf(path)).and_then([&] {
        return createEntry(QFile::encodeName(path), WalkedEntry::Kind::File, 0600, bytes)
            .map([](quint64) {});
    });
}

} // namespace sw
