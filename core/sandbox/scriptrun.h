#pragma once

#include "core/sandbox/launch.h"
#include "core/sandbox/limitedprocess.h"
#include "core/sandbox/scripts.h"
#include "core/sandbox/supervisor.h"

#include <QStringDecoder>

namespace sw {

/// One call of a script, from the question for consent to the files that it wrote. Nothing happens
/// before control returns to the event loop. Destroying it stops it.
class ScriptRun final : public QObject
{
    Q_OBJECT

public:
    ScriptRun(Scripts &scripts, ScriptCall call, QObject *parent = nullptr);
    ~ScriptRun() override;

    const ScriptCall &call() const { return m_call; }
    const ScriptNeeds &needs() const { return m_needs; }
    const Launch &launch() const { return m_launch; }

    bool awaitsConsent() const { return m_state == State::Asking; }
    bool isOver() const { return m_state == State::Over; }
    const ScriptOutcome &outcome() const { return m_outcome; }

    /// The end of what it has printed so far, on both channels.
    const QString &latestOutput() const { return m_latestOutput; }

    /// Goes on if the stored consent covers it, and returns whether that does.
    bool startIfAllowed();

    /// Stores the consent, and goes on. Running without a sandbox is never stored.
    [[nodiscard]] Result<> allow(const Permissions &permissions);
    void decline();

    void addInput(const QByteArray &bytes);
    void closeInput();
    void stop();

signals:
    void consentAwaited();
    void started();
    void printed(QProcess::ProcessChannel channel, const QByteArray &bytes, const QString &text);
    void retrying(const QString &notice);
    void finished();

private:
    enum class State { Preparing, Asking, Running, Over };
    using End = ScriptOutcome::End;

    void seekConsent(const Result<Launch> &launch);
    void start(const Permissions &permissions);
    void prepareAttempt();
    void attempt(const Result<> &prepared);
    void take(QProcess::ProcessChannel channel, const QByteArray &bytes);
    void endAttempt(const Result<int> &exitStatus);
    void noteWhatItLacked();
    void finish(End end, const Error &error = {});

    Scripts &m_scripts;
    ScriptCall m_call;
    const ScriptNeeds m_needs;
    State m_state = State::Preparing;
    Launch m_launch;
    Permissions m_permissions;
    std::optional<Supervisor> m_supervisor;
    std::unique_ptr<LimitedProcess> m_process;
    QStringDecoder m_decoders[2];
    QString m_latestOutput;
    ScriptOutcome m_outcome;
    QElapsedTimer m_clock;
};

} // namespace sw
