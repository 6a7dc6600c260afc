#pragma once

#include "core/base/job.h"
#include "core/sandbox/launch.h"
#include "core/sandbox/limitedprocess.h"
#include "core/sandbox/scripts.h"
#include "core/sandbox/supervisor.h"

#include <QStringDecoder>

namespace sw {

/// One call of a script, from asking for consent to collecting its output files.
class ScriptRun final : public Job
{
    Q_OBJECT

public:
    ScriptRun(Scripts &scripts, ScriptCall call, QObject *parent = nullptr);
    ~ScriptRun() override;

    const ScriptCall &call() const { return m_call; }
    const ScriptNeeds &needs() const { return m_needs; }
    const Launch &launch() const { return m_launch; }

    bool awaitsConsent() const { return isRunning() && m_awaitsConsent; }
    const ScriptOutcome &outcome() const { return m_outcome; }

    /// The end of what it has printed so far, on both channels.
    const QString &latestOutput() const { return m_latestOutput; }

    void addInput(const QByteArray &bytes);
    void closeInput();

signals:
    void consentAwaited();
    void started();
    void printed(QProcess::ProcessChannel channel, const QByteArray &bytes, const QString &text);
    void retrying(const QString &notice);

private:
    using End = ScriptOutcome::End;

    void onStop() override;
    void seekConsent(const Result<Launch> &launch);
    void start(const Permissions &permissions);
    void prepareAttempt();
    void attempt(const Result<> &prepared);
    void onPrinted(QProcess::ProcessChannel channel, const QByteArray &bytes);
    void endAttempt(const Result<int> &exitStatus);
    void takeOutputs(const ScriptFolder::Outputs &outputs);
    void noteUnmetNeeds();
    void finishWith(End end, const Error &error = {});

    Scripts &m_scripts;
    ScriptCall m_call;
    const ScriptNeeds m_needs;
    bool m_awaitsConsent = false;
    Launch m_launch;
    std::shared_ptr<ScriptFolder> m_folder = std::make_shared<ScriptFolder>();
    Permissions m_permissions;
    std::optional<Supervisor> m_supervisor;
    std::unique_ptr<LimitedProcess> m_process;
    QStringDecoder m_decoders[2];
    QString m_latestOutput;
    ScriptOutcome m_outcome;
    QElapsedTimer m_clock;
};

} // namespace sw
