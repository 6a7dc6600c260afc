#pragma once

#include "core/agent/agentplan.h"
#include "core/agent/modelclient.h"
#include "core/agent/promptedcalls.h"
#include "core/run/workingrun.h"
#include "core/tools/toolbox.h"

namespace sw {

class ToolBatch;

/// The agent loop: it asks the model, makes the calls in its reply, and asks again until there is
/// an answer. It knows no tool by name.
class AgentRun final : public WorkingRun
{
    Q_OBJECT

public:
    AgentRun(AgentPlan plan, const QList<ToolFactory> &tools, Run opened, Runner &runner);
    ~AgentRun() override;

    QString statusText() const override;
    QString liveOutput() const override;

private:
    void onStop() override;

    bool callsTools() const;
    bool wantsOnlyTheChoice() const
    {
        return m_plan.request.purpose == RunRequest::Purpose::Choice;
    }
    const ToolJob *currentCall() const;

    void gatherTools();
    void selectSkills();
    void advance();
    void takeDelta(const ChatDelta &delta);
    void takeReply(ModelClient::Reply reply);
    void callTools(const QList<ToolCall> &calls, const std::function<void()> &then);
    void takeOutcome(const ToolOutcome &outcome);
    void recordSkills();
    void finishWith(AnswerStatus status, const QString &reason = {});
    void recordRouting(AnswerStatus status);

    AgentPlan m_plan;
    Runner &m_runner;
    ModelClient m_client;
    Toolbox m_tools;
    QString m_promptWithCatalog; ///< Fixed at the first request; see Toolbox::specs().
    bool m_isSelecting = false;
    bool m_usedPromptedSelection = false;
    std::optional<PromptedCalls> m_promptedCalls; ///< If the model writes its calls as text.
    ToolBatch *m_batch = nullptr;
    int m_rounds = 0;
};

} // namespace sw
