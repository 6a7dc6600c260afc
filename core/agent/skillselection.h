#pragma once

#include "core/agent/modelclient.h"
#include "core/agent/promptedchoice.h"
#include "core/base/job.h"

namespace sw {

class Router;

/// The part of skill selection that precedes the answer: it ranks the library for the catalog,
/// loads the fallback skill and, if `usesPrompting`, asks a model without tool calling what to
/// load, read and run.
class SkillSelection final : public Job
{
    Q_OBJECT

public:
    /// Makes a call as part of the run, and calls back with its result.
    using CallTool = std::function<void(const ToolCall &, std::function<void(const ToolResult &)>)>;

    SkillSelection(const RunRequest &request, SkillLoader &loader, ModelClient &client,
                   Router &router, CallTool callTool, bool usesPrompting);

    /// Valid once the job has finished. Unless it is Complete, the run ends with this status and
    /// error().
    AnswerStatus status() const { return m_status; }
    const QString &error() const { return m_error; }

signals:
    void noted(const QString &text);
    void fallbackLoaded(const sw::ToolUse &use);

private:
    void rank();
    void advance();
    void loadFallback();
    void ask(const QString &question);
    void takeReply(const QString &question, const ModelClient::Reply &reply);
    void abort(AnswerStatus status, const QString &error);
    bool wantsOnlyTheChoice() const { return m_request.purpose == RunRequest::Purpose::Choice; }

    const RunRequest &m_request;
    SkillLoader &m_loader;
    ModelClient &m_client;
    Router &m_router;
    const CallTool m_callTool;
    const bool m_usesPrompting;
    PromptedChoice m_choice;
    bool m_mayFallBack = false;
    bool m_needsReasoningTokens = false;
    AnswerStatus m_status = AnswerStatus::Complete;
    QString m_error;
};

} // namespace sw
