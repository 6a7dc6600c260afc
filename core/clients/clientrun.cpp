#include "core/clients/clientrun.h"

#include "core/agent/budget.h"
#include "core/base/background.h"
#include "core/base/log.h"
#include "core/base/tr.h"
#include "core/llm/providers.h"
#include "core/run/runner.h"
#include "core/sandbox/scripts.h"
#include "core/tools/worktool.h"
#include "core/work/standinprograms.h"
#include "core/work/workshell.h"

#include <ranges>

namespace sw {

namespace {

/// A model may look around before it loads a skill.
constexpr int requestsForChoice = 3;
constexpr int mostUnknownEvents = 200;

} // namespace

ClientRun::ClientRun(ClientPlan plan, Run opened, Runner &runner)
    : WorkingRun(std::move(opened), plan.request, runner)
    , m_plan(std::move(plan))
    , m_runner(runner)
    , m_adapter(ClientAdapter::create(m_plan.client->id))
{
    m_silence.setInterval(std::chrono::seconds(limits::longestCommandSeconds + 60));
    m_silence.callOnTimeout(this, [this] {
        if (!m_relay->isBusy())
            finishWith({AnswerStatus::Failed, tr("%1 has done nothing for %2 minutes.")
                                                  .arg(m_plan.client->title)
                                                  .arg(m_silence.interval() / 60'000)});
    });
    runner.providers().open(m_plan.request.arm.provider, this,
                            [this](const Result<Endpoint> &endpoint) {
                                if (isRunning() && !endpoint)
                                    end(AnswerStatus::Failed, endpoint.error().message);
                                else if (isRunning())
                                    openWorkFolder([this, endpoint] { prepare(*endpoint); });
                            });
}

ClientRun::~ClientRun()
{
    stopSilently();
}

void ClientRun::onStop()
{
    if (m_relay)
        m_relay->shutDown();
    if (m_process) {
        m_process->disconnect(this);
        m_process->kill();
    }
    collectAndEnd(AnswerStatus::Stopped, tr("Stopped."));
}

void ClientRun::prepare(const Endpoint &endpoint)
{
    if (!m_work->sandbox()) {
        conclude(
            {AnswerStatus::Failed,
             tr("A client runs only in the sandbox. %1").arg(m_work->sandbox().error().message)});
        return;
    }
    const auto takeHome = [this, endpoint](const Result<std::shared_ptr<ClientHome>> &home) {
        if (!isRunning())
            return;
        if (!home) {
            conclude({AnswerStatus::Failed, home.error().message});
            return;
        }
        m_home = *home;
        m_work->seekGrants(
            this, m_plan.client->title,
            [this](bool awaits) {
                enter(awaits ? Phase::AwaitingConsent : Phase::PreparingFolder);
            },
            [this, endpoint] {
                m_home->view.permissions = m_work->granted();
                startRelay(endpoint);
                launch();
            });
    };
    QList<Skill> skills;
    for (const InstalledSkill &each :
         m_plan.wantsOnlyTheChoice() ? QList<InstalledSkill>() : m_plan.skills)
        skills.append(each.resolved.skill);
    m_work->view(skills, this, [this, takeHome](const Result<WorkView> &view) {
        inBackground(
            this,
            [plan = m_plan, view, mutex = m_work->mutex(),
             folders = m_runner.scripts().home().workFolder()] {
                const QMutexLocker lock(mutex.get());
                return view.and_then(
                    [&](const WorkView &seen) { return ClientHome::prepare(plan, seen, folders); });
            },
            takeHome);
    });
}

void ClientRun::startRelay(const Endpoint &endpoint)
{
    m_relay = std::make_unique<ModelRelay>(
        endpoint, RequestFilter{m_adapter->traits().protocol, m_run.model, endpoint.onlyModel},
        m_home->view.permissions.variables);
    const ModelRelay *relay = m_relay.get();
    connect(&m_inbox, &SocketInbox::received, relay,
            [this](qintptr listener) { m_relay->setSocketDescriptor(listener); });
    connect(relay, &ModelRelay::aboutToSend, this, &ClientRun::admitRequest);
    connect(relay, &ModelRelay::sent, this, &ClientRun::storeRequest);
    connect(relay, &ModelRelay::noted, this, &ClientRun::note);
    connect(relay, &ModelRelay::answered, this, &ClientRun::takeAnswer);
    connect(relay, &ModelRelay::failed, this,
            [this](const QString &reason) { finishWith({AnswerStatus::Failed, reason}); });
    connect(relay, &ModelRelay::retrying, this, [this](const QString &notice) {
        record(RetryEvent{notice});
        enter(Phase::Retrying);
    });
}

void ClientRun::launch()
{
    if (!m_inbox.listen(m_home->inbox())) {
        conclude(
            {AnswerStatus::Failed,
             tr("The relay cannot listen at %1: %2").arg(m_home->inbox(), m_inbox.errorString())});
        return;
    }
    for (const QString &text : std::as_const(m_home->notes))
        note(text);
    QStringList names;
    for (const InstalledSkill &each : std::as_const(m_home->skills)) {
        names.append(each.folderName());
        m_run.routing.listed.append(each.resolved.skill.name);
    }
    m_adapter->setSkills(names);
    m_sightings = {m_home->skills, m_home->message};
    for (UsedSkill earlier : m_plan.request.history.isEmpty()
                                 ? QList<UsedSkill>()
                                 : m_plan.request.history.last().run.skills()) {
        earlier.origin = UsedSkill::Origin::Earlier;
        if (std::ranges::count(m_run.skills(), earlier.path, &UsedSkill::path) == 0)
            record(earlier);
    }

    WorkView view = m_home->view;
    view.variables.insert("RELAY_TOKEN", QString::fromLatin1(m_relay->token()));
    const QList<Skill> skills = m_work->skillsWithRights();
    const QString command =
        uR"(export NO_PROXY=127.0.0.1${NO_PROXY:+,$NO_PROXY} no_proxy=127.0.0.1${no_proxy:+,$no_proxy}; RELAY_URL=$(%1 %2) || exit; )"_s
            .arg(ClientHome::bridgePath, ClientHome::inboxPath)
        + m_home->command;
    const WorkShell shell =
        workShell(view, command, m_runner.scripts().toolchain(), {skills.begin(), skills.end()},
                  true, QProcess::SeparateChannels);
    m_process = std::make_unique<LimitedProcess>(
        shell.commandLine, DiskQuota{view.writableFolder, limits::workBytes, limits::workFiles},
        4 * limits::commandOutputBytes);
    m_isProcessRunning = true;
    connect(m_process.get(), &LimitedProcess::printed, this, &ClientRun::takeOutput);
    connect(m_process.get(), &LimitedProcess::finished, this, &ClientRun::takeExit);
    m_process->write(shell.input + m_home->message.toUtf8());
    m_process->closeInput();
    m_silence.start();
    enter(Phase::Waiting);
}

void ClientRun::noteLoaded(const InstalledSkill &skill)
{
    const UsedSkill used = skill.asUsed(UsedSkill::Origin::Loaded);
    if (std::ranges::count(m_run.skills(), used.path, &UsedSkill::path) > 0)
        return;
    record(used);
    m_run.routing.chosen.append(used.name);
}

void ClientRun::admitRequest(const QStringList &dialogue)
{
    for (const qsizetype index : m_sightings.takeNewIn(dialogue))
        noteLoaded(m_home->skills[index]);
    const Setup &setup = m_plan.request.arm.setup;
    const Result<> fits =
        m_requests == 0 ? Result<>() : checkRounds(setup, m_requests - 1, 1).and_then([&] {
            return checkBudgets(setup,
                                m_lacksSomeUsage
                                    ? std::nullopt
                                    : std::optional(m_run.usage.value_or(Usage{.cost = 0})),
                                m_clock.elapsedMs());
        });
    if (m_plan.wantsOnlyTheChoice()
        && (m_requests >= requestsForChoice || !m_run.routing.chosen.isEmpty())) {
        finishWith({});
    } else if (!fits) {
        m_run.failedOnOutput = fits.error().code == "spent";
        finishWith({AnswerStatus::Failed, fits.error().message});
    } else {
        ++m_requests;
        enter(Phase::Waiting);
    }
}

void ClientRun::takeAnswer(const AnswerOutcome &outcome, std::optional<Usage> usage)
{
    m_silence.start();
    if (usage && !usage->cost)
        usage->cost = m_plan.request.arm.provider.factsOf(m_run.model).costOf(*usage);
    m_lacksSomeUsage = m_lacksSomeUsage || !usage;
    m_run.usage = m_lacksSomeUsage ? std::nullopt
                                   : std::optional(m_run.usage.value_or(Usage{.cost = 0})) + usage;
    m_lastAnswer = outcome;
    // A reply that only calls a free-form tool looks empty to us.
    if ((outcome.status == AnswerStatus::Failed && !outcome.isEmpty)
        || outcome.status == AnswerStatus::Interrupted)
        finishWith(outcome);
}

void ClientRun::takeOutput(QProcess::ProcessChannel channel, const QByteArray &bytes)
{
    if (channel == QProcess::StandardError) {
        m_complaints = (m_complaints + bytes).right(1000);
        return;
    }
    m_silence.start();
    m_line += bytes;
    if (!bytes.contains('\n'))
        return;
    QList<QByteArray> lines = m_line.split('\n');
    m_line = lines.takeLast();
    for (const QByteArray &line : std::as_const(lines)) {
        for (const RunEvent &event :
             line.trimmed().isEmpty() ? QList<RunEvent>() : m_adapter->read(line))
            takeEvent(event);
    }
}

void ClientRun::takeEvent(RunEvent event)
{
    if (const auto *result = std::get_if<ToolResult>(&event)) {
        takeResult(*result);
        return;
    }
    if (auto *unknown = std::get_if<UnknownEvent>(&event)) {
        if (++m_unknownEvents > mostUnknownEvents) {
            note(tr("Of the events that this version does not know, only the first %1 were kept.")
                     .arg(mostUnknownEvents));
            return;
        }
        unknown->text = withSecretsReplaced(unknown->text, m_home->view.permissions);
    }
    record(event);
    const bool isText = std::holds_alternative<TextEvent>(event);
    if (isText || std::holds_alternative<ReasoningEvent>(event)) {
        m_run.firstTokenMs = m_run.firstTokenMs.value_or(m_clock.elapsedMs());
        enter(isText ? Phase::Writing : Phase::Thinking);
    } else if (std::holds_alternative<ToolCallEvent>(event)) {
        enter(Phase::RunningTool);
    }
}

void ClientRun::takeResult(ToolResult result)
{
    const WorkView &view = m_home->view;
    result.text = keepingBothEnds(withSecretsReplaced(result.text, view.permissions),
                                  limits::commandCharacters);
    if (result.topic == ToolResult::Topic::Command && !view.standInsFolder.isEmpty()) {
        for (const StandInCall &call : takeStandInCalls(view.tempFolder))
            result.standInCalls.append(withSecretsReplaced(call.line, view.permissions));
    }
    record(result);
    if (result.topic != ToolResult::Topic::Skill || result.isError)
        return;
    const QList<InstalledSkill> &skills = m_home->skills;
    if (const auto loaded = std::ranges::find(skills, QString(result.subject).remove(u'/'),
                                              &InstalledSkill::folderName);
        loaded != skills.end()) {
        noteLoaded(*loaded);
        if (m_plan.wantsOnlyTheChoice())
            finishWith({});
    }
}

void ClientRun::takeExit(const Result<int> &exitStatus)
{
    m_isProcessRunning = false;
    m_silence.stop();
    const AnswerOutcome outcome = m_verdict ? *m_verdict : outcomeAtExit(exitStatus);
    m_verdict = outcome;
    m_relay->shutDown();
    enter(Phase::CollectingFiles);
    if (!exitStatus && exitStatus.error().code == "disk") {
        m_work->enforceQuota(true, this, [this, outcome](const Result<> &) { conclude(outcome); });
        return;
    }
    // One that was cut short may hold a call without its result.
    const QString id =
        outcome.status == AnswerStatus::Complete ? m_adapter->sessionId() : u"none"_s;
    inBackground(
        this,
        [home = m_home, id, mutex = m_work->mutex(), folder = m_runner.workFolderOf(m_run),
         runId = m_run.id] {
            const QMutexLocker lock(mutex.get());
            logIfFailed(lcRun, "keep a client's session", home->saveSession(id, folder, runId));
            return true;
        },
        [this, outcome](bool) { conclude(outcome); });
}

AnswerOutcome ClientRun::outcomeAtExit(const Result<int> &exitStatus)
{
    const QString &title = m_plan.client->title;
    const std::optional<Result<>> &ending = m_adapter->ending();
    if (!exitStatus)
        return {AnswerStatus::Failed, title + ": " + exitStatus.error().message};
    if (m_lastAnswer.status == AnswerStatus::Truncated)
        return m_lastAnswer;
    if (!ending && m_requests == 0 && *exitStatus == 127)
        return {AnswerStatus::Failed,
                tr("%1 cannot start in the sandbox. If %2 is a launcher, name the real program; if "
                   "it needs Node from nvm, add that to the tool folders. %3")
                    .arg(title, m_plan.program, QString::fromUtf8(m_complaints))
                    .trimmed()};
    if (!ending)
        return {
            m_requests > 0 ? AnswerStatus::Interrupted : AnswerStatus::Failed,
            tr("%1 ended with the status %2 before it had answered. %3")
                .arg(title)
                .arg(*exitStatus)
                .arg(withSecretsReplaced(QString::fromUtf8(m_complaints), m_home->view.permissions))
                .trimmed()};
    if (!*ending)
        return {AnswerStatus::Failed, m_relay->lastRefusal().isEmpty()
                                          ? title + ": " + ending->error().message.left(1000)
                                          : m_relay->lastRefusal()};
    if (m_requests == 0)
        return {AnswerStatus::Failed, tr("%1 never asked the model. It took the message for one of "
                                         "its commands, or a command in the skill failed.")
                                          .arg(title)};
    m_run.failedOnOutput = m_run.answer().trimmed().isEmpty() && !m_plan.wantsOnlyTheChoice();
    return m_run.failedOnOutput ? AnswerOutcome{AnswerStatus::Failed, tr("The answer was empty.")}
                                : AnswerOutcome();
}

/// Ends the client. What it has printed is still read.
void ClientRun::finishWith(const AnswerOutcome &outcome)
{
    if (m_verdict || !isRunning())
        return;
    m_verdict = outcome;
    m_relay->shutDown();
    if (m_isProcessRunning)
        m_process->kill();
}

void ClientRun::conclude(const AnswerOutcome &outcome)
{
    if (!isRunning())
        return;
    const QList<UsedSkill> used = m_run.skills();
    // Backwards, so that the check is by the first skill that was loaded.
    for (const InstalledSkill &each : m_plan.skills | std::views::reverse) {
        const Skill &skill = each.resolved.skill;
        if (outcome.status != AnswerStatus::Complete)
            break;
        if (std::ranges::count(used, skill.path, &UsedSkill::path) > 0)
            m_run.output = checkOutput(m_run.answer(), outputSchemaOf(skill));
        else if (!m_plan.request.isTest() && m_plan.isForceable(each))
            note(tr("The model did not load “%1”. To force it, start the message with /%1.")
                     .arg(skill.name));
    }
    collectAndEnd(outcome.status, outcome.reason);
}

} // namespace sw
