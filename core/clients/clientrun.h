#pragma once

#include "core/clients/clienthome.h"
#include "core/clients/modelrelay.h"
#include "core/clients/skillsightings.h"
#include "core/clients/socketinbox.h"
#include "core/run/workingrun.h"
#include "core/sandbox/limitedprocess.h"

namespace sw {

/// One turn in Claude Code or Codex. The client runs in the sandbox, and reaches its model only
/// through our relay, which also counts the usage.
class ClientRun final : public WorkingRun
{
    Q_OBJECT

public:
    ClientRun(ClientPlan plan, Run opened, Runner &runner);
    ~ClientRun() override;

private:
    void onStop() override;

    void prepare(const Endpoint &endpoint);
    void startRelay(const Endpoint &endpoint);
    void launch();
    void admitRequest(const QStringList &dialogue);
    void noteLoaded(const InstalledSkill &skill);
    void takeAnswer(const AnswerOutcome &outcome, std::optional<Usage> usage);
    void takeOutput(QProcess::ProcessChannel channel, const QByteArray &bytes);
    void takeEvent(RunEvent event);
    void takeResult(ToolResult result);
    void takeExit(const Result<int> &exitStatus);
    AnswerOutcome outcomeAtExit(const Result<int> &exitStatus);
    void finishWith(const AnswerOutcome &outcome);
    void conclude(const AnswerOutcome &outcome);

    const ClientPlan m_plan;
    Runner &m_runner;
    const std::unique_ptr<ClientAdapter> m_adapter;
    std::shared_ptr<ClientHome> m_home;
    SocketInbox m_inbox;
    SkillSightings m_sightings;
    std::unique_ptr<ModelRelay> m_relay;
    std::unique_ptr<LimitedProcess> m_process;
    bool m_isProcessRunning = false;
    QTimer m_silence;
    QByteArray m_line;
    QByteArray m_complaints; ///< The end of its standard error.
    int m_requests = 0;
    int m_unknownEvents = 0;
    bool m_lacksSomeUsage = false;
    AnswerOutcome m_lastAnswer;
    std::optional<AnswerOutcome> m_verdict; ///< Why we ended the client.
};

} // namespace sw
