#include "core/sandbox/scriptrun.h"

#include "core/base/background.h"
#include "core/base/inputlimits.h"
#include "core/base/log.h"
#include "core/base/textrange.h"
#include "core/sandbox/consentrequest.h"

#include <QLocale>

namespace sw {
namespace {

using Caller = ScriptCall::Caller;

constexpr int exitStatusOfWrongUsage = 2;
constexpr qsizetype latestOutputLength = 2000;

QString withRemedy(const QString &problem, const QString &remedy)
{
    return remedy.isEmpty() ? problem : problem + u' ' + remedy;
}

} // namespace

ScriptRun::ScriptRun(Scripts &scripts, ScriptCall call, QObject *parent)
    : Job(parent)
    , m_scripts(scripts)
    , m_call(std::move(call))
    , m_needs(scriptNeedsOf(m_call.skill))
{
    inBackground(this, std::bind_front(Launch::prepare, m_call, scripts.toolchain()),
                 std::bind_front(&ScriptRun::seekConsent, this));
}

ScriptRun::~ScriptRun()
{
    stopSilently();
}

void ScriptRun::addInput(const QByteArray &bytes)
{
    m_call.input += bytes; // For the next attempt.
    if (m_call.input.size() > limits::skillFolderBytes)
        finishWith(End::Failed, {tr("The input passed the limit of %1 MiB.")
                                     .arg(limits::skillFolderBytes / limits::MiB)});
    else if (m_process)
        m_process->write(bytes);
}

void ScriptRun::closeInput()
{
    m_call.hasMoreInput = false;
    if (m_process)
        m_process->closeInput();
}

void ScriptRun::onStop()
{
    finishWith(End::Stopped, {tr("Stopped.")});
}

void ScriptRun::seekConsent(const Result<Launch> &launch)
{
    if (!isRunning())
        return;
    if (!launch) {
        finishWith(End::Invalid, launch.error());
        return;
    }
    m_launch = *launch;
    m_supervisor.emplace(m_scripts.breaker(),
                         Supervisor::RetryPolicy{
                             {{m_call.skill.path, m_call.skill.name, m_launch.snapshot->digest()}},
                             CallKind::Script,
                             m_call.timeout.value_or(m_needs.timeout),
                             m_needs.isIdempotent,
                             m_call.caller == Caller::User,
                             m_call.isTest});
    connect(&*m_supervisor, &Supervisor::retryDue, this, &ScriptRun::prepareAttempt);
    connect(&*m_supervisor, &Supervisor::timedOut, this, [this] { m_process->kill(); });
    if (const Result<> admitted = m_supervisor->admit(); !admitted) {
        finishWith(End::Withheld, admitted.error());
        return;
    }

    const ConsentRequest::Subject subject{m_call.skill,
                                          m_launch.snapshot,
                                          m_launch.script,
                                          joinArguments(m_call.arguments),
                                          m_call.caller == Caller::Model,
                                          m_launch.sandbox};
    const ConsentRequest *request =
        adoptJob(this, std::make_unique<ConsentRequest>(m_scripts, subject),
                 [this](const ConsentRequest &ended) {
                     if (!isRunning())
                         return;
                     if (ended.outcome())
                         start(*ended.outcome());
                     else
                         finishWith(End::Withheld, ended.outcome().error());
                 });
    connect(request, &ConsentRequest::asking, this, [this] {
        m_awaitsConsent = true;
        emit consentAwaited();
    });
}

void ScriptRun::start(const Permissions &permissions)
{
    m_awaitsConsent = false;
    m_permissions = permissions;
    if (!m_launch.sandbox)
        m_outcome.notes.append(tr("It ran without a sandbox."));
    m_clock.start();
    prepareAttempt();
    emit started();
}

void ScriptRun::prepareAttempt()
{
    inBackground(this, std::bind_front(&ScriptFolder::restore, m_folder, m_call.files),
                 std::bind_front(&ScriptRun::attempt, this));
}

void ScriptRun::attempt(const Result<> &prepared)
{
    if (!isRunning())
        return;
    if (!prepared) {
        finishWith(End::Invalid, prepared.error());
        return;
    }
    m_outcome = {.notes = m_outcome.notes};
    for (QStringDecoder &decoder : m_decoders)
        decoder = QStringDecoder(QStringConverter::Utf8);
    m_process = std::make_unique<LimitedProcess>(
        m_launch.commandLine(m_call.arguments, m_permissions, *m_folder),
        LimitedProcess::DiskQuota{m_folder->rootPath(), limits::scriptDiskBytes});
    connect(m_process.get(), &LimitedProcess::printed, this, &ScriptRun::onPrinted);
    connect(m_process.get(), &LimitedProcess::finished, this, &ScriptRun::endAttempt);
    m_process->write(m_call.input);
    if (!m_call.hasMoreInput)
        m_process->closeInput();
    m_supervisor->beginAttempt();
}

void ScriptRun::onPrinted(QProcess::ProcessChannel channel, const QByteArray &bytes)
{
    const QString text = m_decoders[channel](bytes);
    if (channel == QProcess::StandardOutput)
        m_outcome.output += text;
    else
        m_outcome.errorOutput += text;
    m_latestOutput = lastCodePoints(redactVariables(m_permissions.variables, m_latestOutput + text),
                                    latestOutputLength);
    emit printed(channel, bytes, text);
}

void ScriptRun::endAttempt(const Result<int> &exitStatus)
{
    Error error;
    if (m_supervisor->hasTimedOut()) {
        error = {m_supervisor->timeoutText(), "timeout"};
    } else if (!exitStatus) {
        error = exitStatus.error();
    } else {
        m_outcome.exitStatus = *exitStatus;
        if (*exitStatus != 0)
            error = {tr("It ended with the status %1.").arg(*exitStatus)};
    }
    const End end = error.message.isEmpty() ? End::Succeeded : End::Failed;
    // Output that the user has seen cannot be taken back, and a retry would print a second result
    // after it.
    const bool mayRetry = exitStatus && *exitStatus != exitStatusOfWrongUsage
                          && (m_permissions.network || !m_needs.network)
                          && (m_call.caller != Caller::User || m_outcome.output.isEmpty());
    if (m_supervisor->endAttempt(
            end == End::Succeeded ? CallOutcome::Succeeded : CallOutcome::Failed, mayRetry)) {
        emit retrying(m_supervisor->retryText(error.message));
        return;
    }
    if (end == End::Failed)
        noteUnmetNeeds();
    // Collect no files from a killed script: one of its processes may linger for a moment and swap
    // a file for a link.
    if (!m_outcome.exitStatus) {
        finishWith(end, error);
        return;
    }
    inBackground(this, std::bind_front(&ScriptFolder::outputs, m_folder),
                 [this, end, error](const ScriptFolder::Outputs &outputs) {
                     if (!isRunning())
                         return;
                     takeOutputs(outputs);
                     finishWith(end, error);
                 });
}

void ScriptRun::takeOutputs(const ScriptFolder::Outputs &outputs)
{
    m_outcome.files = outputs.files;
    m_outcome.lostFiles = outputs.leftOut > 0;
    if (const QStringList &heldBack = m_launch.snapshot->heldBack(); !heldBack.isEmpty())
        m_outcome.notes.append(
            tr("The script did not see these, which are private or not the skill's: %1.")
                .arg(abridged(heldBack.join(", "), 600)));
    if (m_outcome.lostFiles)
        m_outcome.notes.append(
            tr("Files that were not kept, being unreadable or past the limit of %1 files and "
               "%2 MiB: %L3.")
                .arg(limits::writtenFiles)
                .arg(limits::writtenBytes / limits::MiB)
                .arg(outputs.leftOut));
}

void ScriptRun::noteUnmetNeeds()
{
    const ScriptRemedies &remedies = m_scripts.remedies();
    if (const QStringList lacking = m_permissions.lacking(m_needs); !lacking.isEmpty())
        m_outcome.notes.append(withRemedy(tr("The skill asks for %1, which was not granted.")
                                              .arg(QLocale().createSeparatedList(lacking)),
                                          remedies.noPermission));
    if (m_launch.lacksEnvironment)
        m_outcome.notes.append(
            withRemedy(tr("The skill needs Python packages."), remedies.noEnvironment));
}

void ScriptRun::finishWith(End end, const Error &error)
{
    if (isFinished())
        return;
    if (m_supervisor)
        m_supervisor->cancel();
    if (m_process) {
        m_process->disconnect(this);
        m_process->kill();
    }
    m_outcome.end = end;
    m_outcome.error = error;
    m_outcome.elapsedMs = m_clock.isValid() ? m_clock.elapsed() : 0;
    for (QString *text : {&m_outcome.output, &m_outcome.errorOutput})
        *text = redactVariables(m_permissions.variables, *text);
    qCInfo(lcSandbox) << m_launch.script << "ended after" << m_outcome.elapsedMs << "ms; status"
                      << m_outcome.exitStatus.value_or(-1) << error.code;
    m_launch.snapshot.reset();
    m_folder.reset();
    finish();
}

} // namespace sw
