#include "core/run/worksession.h"

#include "core/base/background.h"
#include "core/base/files.h"
#include "core/base/folderlisting.h"
#include "core/base/inputlimits.h"
#include "core/base/textrange.h"
#include "core/base/tr.h"
#include "core/run/runner.h"
#include "core/sandbox/consentrequest.h"
#include "core/sandbox/scripts.h"
#include "core/work/casecommand.h"
#include "core/work/projectcopy.h"
#include "core/work/standinprograms.h"
#include "core/work/workshell.h"

#include <QMutex>
#include <QUuid>

namespace sw {

namespace {

struct OpenedFolder
{
    QStringList notes;
    WorkView view;
    Result<> sandbox;
};

/// Scripts' files and attachments of turns that no work folder has seen, the newest last.
QList<ScriptFile> filesOfTurns(const QList<Turn> &turns, const RunStore &store)
{
    QList<ScriptFile> files;
    for (const Turn &turn : turns)
        files += asScriptFiles(turn.question.attachments)
                 + store.contentsOf(turn.run.files()).value_or(QList<ScriptFile>());
    return files;
}

struct Inputs
{
    QList<ScriptFile> ofCase;
    QList<ScriptFile> earlier;
    QList<ScriptFile> handedOn; ///< By a flow's earlier steps.
    QList<ScriptFile> attached;
};

/// An attachment must not pass for a file of the project, which applying would then overwrite.
Result<QList<ScriptFile>> filesToAdd(Inputs inputs, WorkHistory &history)
{
    const WorkTree project = inputs.earlier.isEmpty() && inputs.attached.isEmpty()
                                 ? WorkTree()
                                 : history.load(WorkHistory::initialState).value_or(WorkTree());
    const auto clashes = [&](const ScriptFile &file) {
        const auto own = project.constFind(QFile::encodeName(file.name));
        return own != project.cend()
               && (own->kind != WalkedEntry::Kind::File || history.contentsOf(*own) != file.data);
    };
    if (const auto clash = std::ranges::find_if(inputs.attached, clashes);
        clash != inputs.attached.end())
        return fail(
            Tr::tr("The project has its own “%1”. Rename the attachment.").arg(clash->name));
    inputs.earlier.removeIf(clashes);
    return inputs.ofCase + inputs.earlier + inputs.attached + inputs.handedOn;
}

Result<QStringList> initialise(WorkDir &folder, const QString &project, const std::stop_token &stop)
{
    // What an interrupted copy left.
    removeTree(QFile::encodeName(folder.filesPath()));
    QFile::remove(folder.root() + "/project.json");
    if (const Result<> made = makeFolder(folder.filesPath()); !made)
        return fail(made.error());
    if (project.isEmpty())
        return folder.initialise().map([] { return QStringList(); });
    return copyProject(project, folder, stop).map([](const ProjectCopy &copy) {
        QStringList notes;
        if (!copy.omissions.isEmpty())
            notes.append(Tr::tr("Not in the project's copy. %1")
                             .arg(abridged(omissionLines(copy.omissions).join(u' '), 1500)));
        if (!copy.problem.isEmpty())
            notes.append(Tr::tr("The copy has no git repository. %1").arg(copy.problem));
        return notes;
    });
}

QStringList notesOnInterpreters(const WorkView &view, const QStringList &toolFolders)
{
    QStringList notes;
    for (const QString &folder : view.dependencies) {
        const QString python =
            QFileInfo(view.project + u'/' + folder + "/python").canonicalFilePath();
        const auto holdsIt = [&](const QString &visible) { return leadsInto(python, visible); };
        if (!python.isEmpty()
            && std::ranges::none_of(toolFolders + QStringList{"/usr", view.project}, holdsIt))
            notes.append(Tr::tr("%1 cannot run until %2 is among the tool folders.")
                             .arg(folder + "/python", parentOf(parentOf(python))));
    }
    return notes;
}

Result<WorkSession::Outputs> collect(WorkDir &folder, QDeadlineTimer deadline)
{
    const Result<QList<FileChange>> changes = folder.end(deadline);
    if (!changes)
        return fail(changes.error());
    WorkSession::Outputs outputs{*changes};
    qint64 bytes = 0;
    for (const FileChange &change : *changes) {
        const StoredEntry entry = folder.tree().value(QFile::encodeName(change.path));
        if (entry.kind != WalkedEntry::Kind::File)
            continue;
        const bool fits = outputs.files.size() < limits::writtenFiles
                          && bytes + entry.size <= limits::writtenBytes;
        if (const Result<QByteArray> contents =
                fits ? folder.history().contentsOf(entry) : fail(QString())) {
            outputs.files.append({change.path, *contents});
            bytes += entry.size;
        } else {
            ++outputs.leftOut;
        }
    }
    return outputs;
}

} // namespace

/// Background work keeps this alive, and with it the folder's lock.
struct WorkSession::Shared
{
    QMutex mutex;
    std::unique_ptr<WorkDir> folder; ///< Null before it is open, and once it is closed.

    Result<Outputs> outputs;

    Result<Outputs> close(QDeadlineTimer deadline)
    {
        if (const std::unique_ptr<WorkDir> closing = std::move(folder))
            outputs = collect(*closing, deadline);
        return outputs;
    }
};

WorkSession::WorkSession(Runner &runner, const RunRequest &request, qint64 runId)
    : m_runner(runner)
    , m_request(request)
    , m_runId(runId)
    , m_shared(std::make_shared<Shared>())
{
    const QString &project = request.arm.setup.project;
    const auto isUsable = [&](const QString &name) {
        const QString root = runner.scripts().home().workFolder(name);
        return WorkHistory(root).has(WorkHistory::initialState)
               && ProjectLink::read(root).path == project;
    };
    for (auto turn = request.history.crbegin(); turn != request.history.crend(); ++turn) {
        const Run &earlier = turn->run;
        // A run that was stopped before it got the folder did not change it.
        if (earlier.workFolder.isEmpty())
            continue;
        if (isUsable(earlier.workFolder)) {
            m_name = earlier.workFolder;
            m_startState = earlier.id;
            m_firstUnseenTurn = request.history.crend() - turn;
            return;
        }
        m_hasLostFolder = earlier.setup.project == project;
        // The files of another project's copy do not belong in this one.
        m_firstUnseenTurn =
            m_hasLostFolder && project.isEmpty() ? 0 : request.history.crend() - turn;
        break;
    }
    const bool goesBack =
        !request.replacedWorkFolder.isEmpty() && isUsable(request.replacedWorkFolder);
    m_name = goesBack ? request.replacedWorkFolder : QUuid::createUuid().toString(QUuid::Id128);
}

void WorkSession::open(const std::function<void(const Result<QStringList> &)> &done)
{
    const QString root = m_runner.scripts().home().workFolder(m_name);
    const Fixture &fixture = m_request.fixture;
    const bool isNew = m_startState == WorkHistory::initialState;
    const Inputs inputs{isNew ? fixture.files : QList<ScriptFile>(),
                        filesOfTurns(m_request.history.sliced(m_firstUnseenTurn), m_runner.store()),
                        m_request.inputFiles, asScriptFiles(m_request.question.attachments)};
    const auto work = [shared = m_shared, root, inputs, project = m_request.arm.setup.project,
                       state = m_startState, runId = m_runId, programs = fixture.standIns.programs,
                       stop = stopWith(this)]() -> Result<OpenedFolder> {
        const QMutexLocker lock(&shared->mutex);
        Result<std::unique_ptr<WorkDir>> opened = WorkDir::open(root);
        if (!opened)
            return fail(opened.error());
        WorkDir &folder = **opened;
        const Result<QStringList> notes = folder.history().has(WorkHistory::initialState)
                                              ? QStringList()
                                              : initialise(folder, project, stop);
        const Result<> begun =
            notes
                .and_then([&](const QStringList &) { return filesToAdd(inputs, folder.history()); })
                .and_then([&](const QList<ScriptFile> &files) {
                    return stop.stop_requested() ? fail(Tr::tr("Stopped."))
                                                 : folder.begin(state, runId, files);
                });
        if (!begun)
            return fail(begun.error());
        furnishHome(folder.tempPath());

        OpenedFolder result{*notes, folder.view(), checkSandbox()};
        if (!programs.isEmpty()) {
            result.view.standInsFolder = root + "/stand-ins";
            if (const Result<> written = writeStandIns(programs, result.view.standInsFolder,
                                                       result.sandbox ? "/tmp" : folder.tempPath());
                !written)
                return fail(written.error());
        }
        shared->folder = std::move(*opened);
        return result;
    };
    inBackground(this, work, [this, done, isNew](const Result<OpenedFolder> &opened) {
        if (!opened) {
            done(fail(opened.error()));
            return;
        }
        m_view = opened->view;
        m_view.variables = m_request.fixture.variables;
        m_view.isAlsoWorkspace = m_request.fixture.usesWorkspacePath;
        m_sandbox = opened->sandbox;
        QStringList notes =
            opened->notes + notesOnInterpreters(m_view, m_runner.scripts().toolchain().folders);
        if (m_hasLostFolder)
            notes.prepend(
                tr("The earlier work folder was removed to make room, so this is a new one."));
        if (isNew && !m_request.fixture.setup.isEmpty())
            runSetup(
                [done, notes](const Result<> &ready) { done(ready.map([&] { return notes; })); });
        else
            done(notes);
    });
}

void WorkSession::runSetup(const std::function<void(const Result<> &)> &done)
{
    const Fixture &fixture = m_request.fixture;
    if (!m_sandbox) {
        done(fail(
            tr("A case's set-up runs only in the sandbox. %1").arg(m_sandbox.error().message)));
        return;
    }
    WorkView view = m_view;
    if (fixture.evalsForSetup)
        view.evalsFolder = fixture.evalsForSetup->path();
    adoptJob(this,
             startCaseCommand(view, "set -e; " + fixture.setup, {}, m_runner.scripts().toolchain(),
                              skillsWithRights()),
             [this, done](const CommandRun &ended) {
                 if (ended.outcome().exitStatus != 0) {
                     done(fail(
                         tr("The case's set-up failed. %1").arg(describeOutcome(ended.outcome()))));
                     return;
                 }
                 inBackground(
                     this,
                     [shared = m_shared] {
                         const QMutexLocker lock(&shared->mutex);
                         return shared->folder->rebase();
                     },
                     done);
             });
}

void WorkSession::view(const QList<Skill> &skills, QObject *context,
                       const std::function<void(const Result<WorkView> &)> &done)
{
    using Snapshots = QHash<QString, std::shared_ptr<const SkillSnapshot>>;
    m_skills = skills;
    QList<Skill> missing = skills;
    // Consent is given to a copy, so a shared skill that asks for something needs one too.
    for (const Skill &shared : m_request.sharedSkills) {
        if (scriptNeedsOf(shared).asksForAnything()
            && std::ranges::count(skills, shared.path, &Skill::path) == 0)
            missing.append(shared);
    }
    missing.removeIf([this](const Skill &skill) { return m_snapshots.contains(skill.path); });

    const auto deliver = [this, done](const Result<Snapshots> &added) {
        done(added.map([this](const Snapshots &snapshots) {
            m_snapshots.insert(snapshots);
            WorkView view = m_view;
            for (const Skill &skill : std::as_const(m_skills))
                view.skills.insert(WorkView::pathOfSkill(skill.name),
                                   m_snapshots[skill.path]->path());
            if (!m_skills.isEmpty())
                view.primarySkill = WorkView::pathOfSkill(m_skills.first().name);
            view.permissions = granted();
            return view;
        }));
    };
    if (missing.isEmpty()) {
        QTimer::singleShot(0, context, [deliver] { deliver(Snapshots()); });
        return;
    }
    inBackground(
        context,
        [missing]() -> Result<Snapshots> {
            Snapshots snapshots;
            for (const Skill &skill : missing) {
                const auto snapshot = SkillSnapshot::shared(skill);
                if (!snapshot)
                    return fail(snapshot.error());
                snapshots.insert(skill.path, *snapshot);
            }
            return snapshots;
        },
        deliver);
}

Permissions WorkSession::granted() const
{
    Permissions all;
    for (const Permissions &each : grants)
        all = all.joinedWith(each);
    return all;
}

void WorkSession::seekGrants(Job *owner, const QString &command,
                             const std::function<void(bool)> &awaits,
                             const std::function<void()> &done)
{
    const QList<Skill> skills = skillsWithRights();
    const auto asking = std::ranges::find_if(skills, [this](const Skill &skill) {
        return !grants.contains(skill.path) && scriptNeedsOf(skill).asksForAnything();
    });
    if (asking == skills.end()) {
        done();
        return;
    }
    const ConsentRequest::Subject subject{*asking,  snapshotOf(*asking), {}, command, true,
                                          m_sandbox};
    const ConsentRequest *request =
        adoptJob(owner, std::make_unique<ConsentRequest>(m_runner.scripts(), subject),
                 [=, this](const ConsentRequest &ended) {
                     if (!owner->isRunning())
                         return;
                     awaits(false);
                     grants.insert(subject.skill.path, ended.outcome().value_or(Permissions()));
                     seekGrants(owner, command, awaits, done);
                 });
    connect(request, &ConsentRequest::asking, owner, [awaits] { awaits(true); });
}

void WorkSession::enforceQuota(bool isBreached, QObject *context,
                               const std::function<void(const Result<> &)> &done)
{
    inBackground(
        context,
        [shared = m_shared, isBreached]() -> Result<> {
            const QMutexLocker lock(&shared->mutex);
            if (!shared->folder)
                return {};
            const Result<> fits = shared->folder->checkQuota();
            if (fits && !isBreached)
                return {};
            return shared->folder->rollBack().and_then([&]() -> Result<> {
                furnishHome(shared->folder->tempPath());
                return fail(
                    ((fits ? QString() : fits.error().message) + u' '
                     + tr("The work folder was put back as it was at the start of this turn."))
                        .trimmed());
            });
        },
        done);
}

void WorkSession::close(const std::function<void(const Result<Outputs> &)> &done)
{
    inBackground(
        this,
        [shared = m_shared] {
            const QMutexLocker lock(&shared->mutex);
            return shared->close(QDeadlineTimer::Forever);
        },
        done);
}

Result<WorkSession::Outputs> WorkSession::closeNow()
{
    const std::shared_ptr<Shared> shared = std::exchange(m_shared, std::make_shared<Shared>());
    const std::unique_lock lock(shared->mutex, std::chrono::milliseconds(100));
    return lock ? shared->close(QDeadlineTimer(200)) : fail(tr("Stopped."));
}

std::shared_ptr<QMutex> WorkSession::mutex() const
{
    return {m_shared, &m_shared->mutex};
}

QList<Skill> WorkSession::skillsWithRights() const
{
    // The shared ones lead, so that every arm has the same interpreter.
    QList<Skill> all = m_request.sharedSkills;
    for (const Skill &skill : m_skills) {
        if (const auto shared = std::ranges::find(all, skill.path, &Skill::path);
            shared != all.end())
            *shared = skill;
        else
            all.append(skill);
    }
    return all;
}

} // namespace sw
